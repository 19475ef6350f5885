# shellcheck shell=bash disable=SC2154
unpack() {
  case $1 in
    *.zip) python3 -S "$tools/unzip.py" "$1" "$2" ;;
    *) tar -xf "$1" -C "$2" ;;
  esac
}

attempt() {
  local tree=$2/tree roots
  mkdir "$2/raw" "$2/scratch"
  unpack "$1" "$2/raw"
  find "$2/raw" -type d -exec chmod u+rwx {} ';'
  chmod -R u+rw "$2/raw"
  mv "$2/raw" "$tree"

  if [[ -n $stripRoot ]]; then
    mapfile -d '' roots < <(find "$tree" -mindepth 1 -maxdepth 1 -print0)
    tree=${roots[0]-}
    if ((${#roots[@]} != 1)) || [[ -L $tree || ! -d $tree ]]; then
      echo "the archive must hold a single folder; see stripRoot" >&2
      exit 1
    fi
  fi

  mv "$tree" "$out"
  cd "$2/scratch" || exit
  runHook postFetch
}

mapfile -t urls < <(printf %s "$urlList")
mapfile -t files < <(printf %s "$fileList")
failures=()
for index in "${!urls[@]}"; do
  url=${urls[index]}
  # Bash ignores `set -e` in anything whose status is tested, so the status is read afterwards.
  set +e
  (
    set -e
    attempt "${files[index]}" "$(mktemp -d)"
  )
  status=$?
  set -e

  if ((status == 0)) && found=$(python3 -S "$tools/tree-hash.py" "$out" "$algorithm"); then
    if [[ $found == "$wanted" ]]; then exit 0; fi
    failures+=("$url: got $found")
  else
    failures+=("$url: unusable")
  fi
  if [[ -d $out && ! -L $out ]]; then chmod -R u+rwX "$out"; fi
  rm -rf "$out"
done

echo "error: no mirror has $name with the hash $wanted" >&2
printf '  %s\n' "${failures[@]}" >&2
exit 1
