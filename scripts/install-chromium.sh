#!/bin/sh
# Unpacks Debian's Chromium, and whatever it needs that this machine lacks, into the folder $1.
# Needs no root, and changes nothing outside that folder.
set -eu

prefix=$1
if ! command -v apt-get >/dev/null; then
  echo "error: this gets Chromium with apt-get, which is not here." >&2
  exit 2
fi
work=$prefix/apt
mkdir -p "$work/lists/partial" "$work/cache/archives/partial" "$prefix/bin"
trap 'rm -rf "$work"' EXIT

private_apt() {
  apt-get -qq -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work/cache" \
    -o "Dir::Cache::Archives=$work/cache/archives" -o Debug::NoLocking=1 \
    -o "APT::Sandbox::User=$(id -un)" "$@"
}
private_apt update
private_apt install --yes --download-only --reinstall --no-install-recommends \
  chromium chromium-common fonts-dejavu-core
for package in "$work"/cache/archives/*.deb; do
  dpkg-deb --extract "$package" "$prefix/root"
done

cat >"$prefix/fonts.conf" <<'END'
<fontconfig>
  <dir prefix="relative">root/usr/share/fonts</dir>
  <cachedir prefix="xdg">fontconfig</cachedir>
</fontconfig>
END
cat >"$prefix/bin/chromium" <<'END'
#!/bin/sh
prefix=$(dirname "$(dirname "$(readlink -f "$0")")")
for folder in "$prefix"/root/usr/lib/*-linux-gnu "$prefix"/root/lib/*-linux-gnu; do
  LD_LIBRARY_PATH=$folder:$folder/pulseaudio${LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}
done
export LD_LIBRARY_PATH FONTCONFIG_FILE="$prefix/fonts.conf"
exec "$prefix/root/usr/lib/chromium/chromium" "$@"
END
chmod +x "$prefix/bin/chromium"
"$prefix/bin/chromium" --version
