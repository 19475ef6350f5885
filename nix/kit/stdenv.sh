# shellcheck shell=bash disable=SC2154
# What a phase can count on in a shell probe. phases.nix sets $out and $nixbenchCalls.
set -e -o pipefail
shopt -s inherit_errexit nullglob

nixbenchRecord() {
  local IFS=$'\x1f'
  printf '%s\x1e' "$*" >>"$nixbenchCalls"
}

runHook() {
  if declare -F "$1" >/dev/null; then "$@"; else eval "${!1-}"; fi
}

# Appends the named arrays, and the words of the named strings, to the array named first.
concatTo() {
  local -n target=$1
  local name words
  for name in "${@:2}"; do
    local -n source=${name%%=*}
    if [[ ${source[*]@a} == *a* ]]; then
      target+=("${source[@]}")
    else
      read -r -d '' -a words <<<"${source-}" || true
      target+=("${words[@]}")
    fi
    unset -n source
  done
}

substitute() {
  local content to=$2
  content=$(cat -- "$1" && echo .)
  shift 2
  while (($#)); do
    case $1 in
      --replace-fail) [[ $content == *"$2"* ]] ;&
      --replace | --replace-warn | --replace-quiet) content=${content//"$2"/"$3"} && shift 3 ;;
      --subst-var-by) content=${content//"@$2@"/"$3"} && shift 3 ;;
      --subst-var) content=${content//"@$2@"/"${!2}"} && shift 2 ;;
      *) echo "substitute: unknown argument $1" >&2 && return 1 ;;
    esac
  done
  printf %s "${content%.}" >"$to"
}

substituteInPlace() {
  local file files=()
  while [[ ${1:---} != --* ]]; do files+=("$1") && shift; done
  for file in "${files[@]}"; do substitute "$file" "$file" "$@"; done
}

installBin() { install -Dm755 -t "$out/bin" "$@"; }
installManPage() { install -Dm644 -t "$out/share/man" "$@"; }

installShellCompletion() {
  local folder=$out/share/completions
  mkdir -p "$folder"
  while (($#)); do
    case $1 in
      --cmd | --name) shift ;;
      --*) ;;
      *) cat -- "$1" >"$folder/${1##*/}" ;;
    esac
    shift
  done
}

patchShebangs() { :; }
echoCmd() { :; }
