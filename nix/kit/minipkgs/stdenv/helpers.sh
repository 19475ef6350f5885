# shellcheck shell=bash
# Functions that any phase may use.
set -e -o pipefail
shopt -s inherit_errexit nullglob

# Runs the function or the text of that name, and then each entry of the array NAMEHooks.
runHook() {
  local hook hooks="$1Hooks[@]"
  if declare -F "$1" >/dev/null; then "$@"; else eval "${!1-}"; fi
  for hook in "${!hooks}"; do
    if declare -F "$hook" >/dev/null; then "$hook" "${@:2}"; else eval "$hook"; fi
  done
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

addToSearchPath() {
  if [[ -d $2 && :${!1-}: != *":$2:"* ]]; then export "$1=${!1:+${!1}:}$2"; fi
}

isELF() {
  local magic
  IFS= read -r -n 4 -d '' magic <"$1" || true
  [[ $magic == $'\x7fELF' ]]
}
