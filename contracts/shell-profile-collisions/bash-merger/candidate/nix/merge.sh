# shellcheck shell=bash disable=SC2154
# A way is one package with one rank and one prefix.
shopt -s dotglob
packages=() ranks=() prefixes=()
declare -gA made

request() {
  local level=("$1") rank=$2 step=$((1 << 62)) seen=" $1 " next package name prefix
  while ((${#level[@]})); do
    next=()
    for package in "${level[@]}"; do
      for prefix in "${@:3}"; do packages+=("$package") ranks+=("$rank") prefixes+=("$prefix"); done
      [[ -d $package/nix-support ]] || continue
      for name in $(propagatedBy "$package" user-env-packages); do
        [[ $seen == *" $name "* ]] || { seen+="$name " && next+=("$name"); }
      done
    done
    level=("${next[@]}") rank=$((step++))
  done
}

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
  local folder=$1 way package entry path best folders above state
  local -A paths=()
  shift
  mkdir "$out$folder"
  for way; do
    for entry in "${packages[way]}$folder"/*; do paths[${entry#"${packages[way]}"}]=; done
  done
  for path in "${!paths[@]}"; do
    [[ $path != /nix-support ]] || continue
    best='' folders=() above='' state=:
    for way; do
      package=${packages[way]}
      [[ -e $package$path || -L $package$path ]] || continue
      if [[ $path/ != "${prefixes[way]}"* ]]; then
        entry=$package${prefixes[way]%/}
        [[ ${prefixes[way]} == "$path"/* && ( -e $entry || -L $entry ) ]] || continue
        above=$path
      fi
      if [[ -d $package$path ]]; then folders+=("$way") && cd -P "$package$path" && state+="$way=$PWD:"; fi
      : "${best:=$way}"
      if [[ $way != "$best" && ${ranks[way]} == "${ranks[best]}" ]] && ! same "${packages[best]}$path" "$package$path"; then
        echo "$path: ${packages[best]} clashes with $package" && exit 1
      fi
    done
    [[ -n $best ]] || continue
    state+=$above
    if [[ ! -d ${packages[best]}$path || ( -z $above && ${#folders[@]} == 1 ) ]]; then
      ln -s "${packages[best]}$path" "$out$path"
    elif [[ -n ${made[$state]-} ]]; then
      ln -s "$out${made[$state]}" "$out$path"
    else
      made[$state]=$path
      merge "$path" "${folders[@]}"
    fi
  done
}

main() {
  local way order
  mapfile -t order < <(for way in "${!ranks[@]}"; do echo "${ranks[way]} ${packages[way]} $way"; done | sort -n | cut -d' ' -f3)
  merge "" "${order[@]}"
}
