# shellcheck shell=bash
# expand-schema.sh NAME FOLDER...: prints a schema's fields. Each file comes from the first folder that has it.
set -e
folders=("${@:2}")
declare -A visited

expand() {
  local folder line word argument
  if [[ -n ${visited[$1]-} ]]; then return; fi
  visited[$1]=1
  for folder in "${folders[@]}"; do
    [[ -f $folder/$1.schema ]] || continue
    while IFS= read -r line || [[ -n $line ]]; do
      read -r word argument <<<"${line%%#*}"
      case $word in
        field) echo "$argument" ;;
        include) expand "$argument" ;;
      esac
    done <"$folder/$1.schema"
    return
  done
  echo "no schema $1" >&2
  exit 1
}

expand "$1"
