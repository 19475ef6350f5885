# shellcheck shell=bash disable=SC2154
unpack() {
  case $1 in
    *.zip) python3 "$tools/unzip.py" "$1" "$2" ;;
    *) tar -xf "$1" -C "$2" ;;
  esac
}

archive=
while IFS= read -r url; do
  if [[ -f $url ]]; then
    archive=$url
    break
  fi
done <<<"$urlList"

if [[ -z $archive ]]; then
  echo "error: no mirror has $name" >&2
  exit 1
fi

echo "unpacking $archive"
mkdir -p unpacked
unpack "$archive" unpacked

if [[ -n $stripRoot ]]; then
  roots=(unpacked/*)
  if ((${#roots[@]} != 1)); then
    echo "error: $archive must hold a single folder; see stripRoot" >&2
    exit 1
  fi
  mv "${roots[0]}"/* unpacked
  rm -r "${roots[0]}"
fi

mv unpacked "$out"
chmod -R u+w "$out"
runHook postFetch
