# shellcheck shell=bash disable=SC2154
note() { printf ' %s' "$@" >>"$top/notes"; }
export -f note

# Runs a script in a Bash of its own, and prints how it ended and what was noted.
session() {
  : >"$top/notes"
  bash -c "$1" >/dev/null
  echo "status $?:$(<"$top/notes")"
}
