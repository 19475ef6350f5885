# shellcheck shell=bash disable=SC2154
# Makes the unseen packages, each an output of one derivation.

# file PACKAGE PATH... writes files that hold the package's name.
file() {
  local path
  for path in "${@:2}"; do
    [[ -d ${!1}/${path%/*} ]] || mkdir -p "${!1}/${path%/*}"
    echo "$1" >"${!1}/$path"
  done
}

propagates() {
  file "$1" nix-support/propagated-user-env-packages
  printf '%s\n\t' "${@:2}" >"${!1}/nix-support/propagated-user-env-packages"
}

file alpha bin/alpha bin/tool share/man/alpha.1 share/manual/alpha 'share/odd [*]/a b' ./.hidden \
  share/nix-support/alpha etc/conf share/data/alpha lib/alpha.so share/mixed/alpha
file beta bin/beta bin/tool bin/loser 'share/odd [*]/-n' $'share/odd [*]/new\nline' share/nix-support/beta \
  etc/conf/beta real/beta.so bin/same share/data share/only/beta
file gamma bin/tool share/data/gamma share/man/gamma.1 share/mixed/.gamma bin/same
file delta bin/delta bin/loser bin/tool share/data/delta
echo same | tee "$beta/bin/same" "$gamma/bin/same" >/dev/null
ln -s real "$beta/lib"
ln -s . "$beta/bin/X11"
file gamma bin/X11/xterm
ln -s knot "$beta/bin/knot"
ln -s ../missing "$beta/bin/dangling"
ln -s ../missing "$gamma/bin/dangling"
ln -s alpha "$alpha/bin/alias"
ln -s ../real/beta.so "$beta/bin/twin"
echo beta >"$gamma/bin/twin"

file weak bin/a bin/weak
file strong bin/strong
file near bin/a bin/b bin/near
file far bin/b bin/c bin/far
file farthest bin/c bin/farthest
file other bin/other
propagates strong "$strong" "$other" "$weak"
propagates other "$far" "$near"
propagates weak "$near"
propagates far "$farthest"

# Each clash among these three has two sides that agree, and each of them is the odd one once.
file plain bin/run share/kind share/clash
file runnable bin/run share/kind/inside share/clash
file linked bin/linked bin/run
ln -s "$runnable/share" "$linked/share"
echo other >"$runnable/share/clash" # As long as "plain", and as old once it is in the store.
echo plain | tee "$runnable/bin/run" "$linked/bin/run" >/dev/null
chmod +x "$runnable/bin/run"
ln -s here "$plain/gone"
ln -s here "$runnable/gone"
ln -s there "$linked/gone"
file pointer bin/pointer
propagates pointer "$plain" "$runnable" "$linked"

file editor bin/edit bin/view share/man/edit.1 share/doc/edit lib/edit.so
file spell bin/spell bin/view share/man/spell.1 share/doc/spell
file pager bin/view bin/page share/man/edit.1 etc/pager
file theme etc/pager/theme etc/pager/other bin/page bin/spell
propagates editor "$spell"
propagates desktop "$theme"

file xa bin/xa share/ring/xa lib/xa.so
file xb bin/xb share/ring/even share/ring/next/odd lib/xb.so
file xc bin/xc bin/X11/xterm
ln -s . "$xa/bin/X11"
ln -s ../bin "$xb/bin/X11"
ln -s . "$xa/share/ring/next"
ln -s .. "$xb/share/ring/next/next"
for package in "$xa" "$xb"; do
  ln -s X11 "$package/bin/X11R6"
  ln -s .. "$package/share/up"
done
file sides left/side
mkdir "$sides/right"
ln -s "$xc/bin/xc" "$sides/right/side"
ln -s ../right "$sides/left/other"
ln -s ../left "$sides/right/other"
ln -s "$sides/left" "$xa/share/flip"
ln -s "$sides/right" "$xb/share/flip"
