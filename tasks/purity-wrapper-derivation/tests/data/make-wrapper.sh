# shellcheck shell=bash disable=SC2154
# A stand-in for makeWrapper's setup hook. It reports the current HOME, then its arguments.

sandboxPath=$PATH

makeShellWrapper() {
  local program=$1 wrapper=$2
  shift 2
  if [[ $program == "$out"/* && -L $program ]]; then program=$(readlink "$program"); fi
  # A real build's PATH holds only store paths, whatever this sandbox's does.
  wrapped "${HOME:-}" "$program" "${@//"$sandboxPath"/"$NIX_STORE/stdenv/bin"}"
  mkdir -p "$(dirname "$wrapper")"
  : >"$wrapper"
  chmod +x "$wrapper"
}

makeWrapper() { makeShellWrapper "$@"; }

wrapProgram() {
  mv "$1" "$1-wrapped"
  makeWrapper "$1-wrapped" "$@"
}
