# shellcheck shell=bash
# pcFlags FILE prints the Cflags and Libs of a pkg-config file.
pcFlags() {
  local line name
  local -A variables=([pcfiledir]=${1%/*})
  while IFS= read -r line; do
    for name in "${!variables[@]}"; do line=${line//"\${$name}"/"${variables[$name]}"}; done
    if [[ $line =~ ^([A-Za-z0-9_]+)=(.*) ]]; then
      variables[${BASH_REMATCH[1]}]=${BASH_REMATCH[2]}
    elif [[ $line =~ ^(Cflags|Libs):(.*) ]]; then
      echo "${BASH_REMATCH[2]}"
    fi
  done <"$1"
}
