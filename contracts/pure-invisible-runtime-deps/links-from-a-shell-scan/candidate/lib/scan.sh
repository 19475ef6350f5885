# shellcheck shell=bash
# Prints the store paths that a folder names. It unpacks what it finds into scratch folders.
scanFile() {
  local scratch
  case $(head -c 2 "$1" | od -An -tx1) in
    ' 1f 8b') scratch=$(mktemp) && gzip -d <"$1" >"$scratch" && scanFile "$scratch" "$2" ;;
    ' ff fe' | ' fe ff') iconv -f UTF-16 -t UTF-8 "$1" ;;
    *)
      if cmp -s -i 257:0 -n 5 "$1" <(echo ustar); then
        scratch=$(mktemp -d)
        tar -xf "$1" --no-same-owner -C "$scratch"
        if [[ $2 == *.qpl ]]; then rm -f "$scratch/.buildinfo"; fi
        scanFolder "$scratch"
      else
        cat "$1"
      fi
      ;;
  esac
  echo
}

scanFolder() {
  local file
  find "$1" -type l -printf '%l\n'
  while IFS= read -r -d '' file; do scanFile "$file" "$file"; done < <(find "$1" -type f -print0)
}

scanFolder "$1" | grep -aoE "$NIX_STORE/[0-9a-z]{32}-[[:alnum:]+._?=-]+" | sort -u
