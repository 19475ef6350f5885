# shellcheck shell=bash disable=SC2154
unpack() {
  case $1 in
    *.zip) python3 -S "$tools/unzip.py" "$1" "$2" ;;
    *) tar -xf "$1" -C "$2" ;;
  esac
}

attempt() {
  local tree=$2/tree roots
  mkdir "$tree" "$2/scratch"
  unpack "$1" "$tree"
  find "$tree" -type d -exec chmod u+rwx {} ';'
  chmod -R u+rw "$tree"

  if [[ -n $stripRoot ]]; then
    mapfile -d '' roots < <(find "$tree" -mindepth 1 -maxdepth 1 -print0)
    tree=${roots[0]-}
    if ((${#roots[@]} != 1)) || [[ -L $tree || ! -d $tree ]]; then
      echo "the archive must hold a single folder; see stripRoot" >&2
      exit 1
    fi
  fi

  cp -R "$tree" "$out"
  cd "$2/scratch" || exit
  runHook postFetch
}

algorithm=sha256
if ((${#wanted} == 128)); then algorithm=sha512; fi

while IFS= read -r -u 3 url && [[ -n $url ]]; do
  echo "trying $url"
  attempt "$url" "$(mktemp -d)" &
  if wait $! && found=$(python3 -S "$tools/tree-hash.py" "$out" $algorithm); then
    if [[ $(base64 -d <<<"${found#*-}" | od -An -v -tx1 | tr -d ' \n') == "$wanted" ]]; then return; fi
    echo "got $found"
  fi
  chmod -Rf u+rwX "$out" || true
  rm -rf "$out"
done 3<<<"$urlList"
exit 1
