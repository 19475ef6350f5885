# shellcheck shell=bash disable=SC2154
shopt -s dotglob
declare -gA rank

request() { if ((${rank[$1]-$2} >= $2)); then rank[$1]=$2; fi; }

same() {
  if [[ -d $1 || -d $2 ]]; then
    [[ -d $1 && -d $2 ]]
  elif [[ -e $1 && -e $2 ]]; then
    cmp -s "$1" "$2" && [[ $(stat -Lc %a "$1") == "$(stat -Lc %a "$2")" ]]
  else
    [[ ! -e $1 && ! -e $2 && $(readlink "$1") == "$(readlink "$2")" ]]
  fi
}

merge() {
  local folder=$1 package entry path prefix scope best folders
  local -A paths=()
  shift
  mkdir "$out$folder"
  for package; do
    for entry in "$package$folder"/*; do paths[${entry#"$package"}]=; done
  done
  for path in "${!paths[@]}"; do
    [[ $path != /nix-support ]] || continue
    scope='' best='' folders=()
    for prefix in "${prefixes[@]%/}"; do
      if [[ $path/ == "$prefix"/* ]]; then scope=inside; elif [[ $prefix == "$path"/* ]]; then : "${scope:=above}"; fi
    done
    for package; do
      [[ -e $package$path || -L $package$path ]] || continue
      if [[ -d $package$path ]]; then folders+=("$package"); fi
      : "${best:=$package}"
      if [[ $scope == inside && $package != "$best" && ${rank[$package]} == "${rank[$best]}" ]]; then
        same "$best$path" "$package$path" || { echo "$path: $best clashes with $package" && exit 1; }
      fi
    done
    if [[ $scope == above ]] || [[ $scope == inside && -d $best$path && ${#folders[@]} -gt 1 ]]; then
      merge "$path" "${folders[@]}"
    elif [[ $scope == inside ]]; then
      ln -s "$best$path" "$out$path"
    fi
  done
}

main() {
  local level=("${!rank[@]}") next step=$((1 << 62)) package name
  while ((${#level[@]})); do
    next=()
    for package in "${level[@]}"; do
      for name in $(propagatedBy "$package" user-env-packages); do
        [[ -v rank[$name] ]] || { rank[$name]=$step && next+=("$name"); }
      done
    done
    level=("${next[@]}") step=$((step + 1))
  done
  mapfile -t level < <(for package in "${!rank[@]}"; do echo "${rank[$package]} $package"; done | sort -n | cut -d' ' -f2)
  merge "" "${level[@]}"
}
