fail() {
  printf 'error: %s\n' "$1" >&2
  exit 1
}

runHook() { eval "${!1-}"; }

substituteInPlace() {
  local _file=$1 _text
  shift
  IFS= read -rd '' _text <"$_file" || true
  while (($#)); do
    [[ $_text == *"$2"* ]] || fail "$_file has nothing to replace"
    case $1 in
      --replace) _text=${_text/"$2"/"$3"} ;;
      --replace-all) _text=${_text//"$2"/"$3"} ;;
      *) fail "unknown option $1" ;;
    esac
    shift 3
  done
  printf %s "$_text" >|"$_file"
}

substituteAll() {
  local _rest _done='' _name
  IFS= read -rd '' _rest <"$1" || true
  while [[ $_rest =~ @([A-Za-z][A-Za-z0-9_]*)@ ]]; do
    _name=${BASH_REMATCH[1]}
    _done+=${_rest%%"@$_name@"*}
    _rest=${_rest#*"@$_name@"}
    if [[ -v $_name && ${!_name@a} == *x* ]]; then _done+=${!_name}; else _done+=@$_name@; fi
  done
  printf %s "$_done$_rest" >|"$2"
}

installBin() { install -Dm755 -t "$out/bin" "$@"; }
installData() { install -Dm644 -t "$out/share/$pname" "$@"; }
installDoc() { install -Dm644 -t "$out/share/doc/$pname-$version" "$@"; }
installMan() { install -Dm644 -t "$out/share/man/man${manSection-1}" "$@"; }

patchShebang() {
  local first program
  IFS= read -r first <"$1" || true
  if [[ $first == '#!/usr/bin/env '* ]] && program=$(type -P "${first#* }"); then
    substituteInPlace "$1" --replace "$first" "#!/bin/bash $program"
  fi
}

wrapProgram() {
  local program=$1 real lines='' flags=''
  shift
  real=${program%/*}/.${program##*/}-wrapped
  while [[ -e $real ]]; do real+=_; done
  while (($#)); do
    case $1 in
      --set) lines+="export $2=${3@Q}"$'\n'; shift 3 ;;
      --prefix) lines+="export $2=${4@Q}\${$2:+$3\$$2}"$'\n'; shift 4 ;;
      --add-flags) flags=" ${2@Q}$flags"; shift 2 ;;
      --run) lines+="($2)"$'\n'; shift 2 ;;
      --chdir) lines+="cd ${2@Q}"$'\n'; shift 2 ;;
      *) fail "unknown option $1" ;;
    esac
  done
  mv "$program" "$real"
  printf '#!/bin/sh\n%sexec %s%s "$@"\n' "$lines" "$real" "$flags" >"$program"
  chmod +x "$program"
}
