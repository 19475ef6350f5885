defaultUnpack() {
  mkdir source "$out"
  cp -r --no-preserve=mode "$src"/* source
  cd source
}

defaultPatch() {
  local file
  for file in "${patches[@]}"; do patch -s --fuzz=0 --backup -p1 "${patchFlags[@]}" -i "$file"; done
}

defaultConfigure() {
  if [[ -f configure ]]; then
    sh configure --prefix="$out" --sysconfdir=/etc --disable-docs "${configureFlags[@]}"
  fi
}

defaultBuild() {
  if [[ -f Makefile ]]; then make -s --no-builtin-rules PREFIX="$out" "${makeFlags[@]}"; fi
}

defaultCheck() {
  if [[ -f test.sh ]]; then sh test.sh; fi
}

defaultInstall() {
  make -s --no-builtin-rules PREFIX="$out" "${installFlags[@]}" install
}

defaultFixup() {
  local file kind
  while IFS=' ' read -r kind file; do
    case $kind:${file#"$out"/} in
      [NL]?:*) fail "$file is a broken link" ;;
      f0:*) [[ ${keepEmpty-} == true ]] || rm "$file" ;;
      f?:share/man/*) [[ $file == *.gz || ${compressManuals-true} != true ]] || gzip -n "$file" ;;
      f?:*.la | f?:lib/*.a) [[ ${keepStatic-} == true ]] || rm "$file" ;;
      f?:bin/*) if [[ -x $file && ! -L $file ]]; then patchShebang "$file"; fi ;;
    esac
  done <<<"$(find "$out" -empty -printf '%Y0 %p\n' -o -printf '%Y1 %p\n')"
}
