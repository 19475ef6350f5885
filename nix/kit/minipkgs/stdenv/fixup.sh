# shellcheck shell=bash disable=SC2154,SC2034
# Multiple outputs, and what is done to each after it is installed.
firstOutputOf() {
  local name
  for name in "${@:2}" out; do
    if [[ " $outputs " == *" $name "* ]]; then break; fi
  done
  if [[ -z ${!1-} ]]; then printf -v "$1" %s "$name"; fi
}
firstOutputOf outputBin bin
firstOutputOf outputDev dev
firstOutputOf outputDoc doc
firstOutputOf outputLib lib
firstOutputOf outputMan man

# moveToOutput PATTERN OUTPUT moves what matches from every other output to that one.
moveToOutput() {
  local name from to
  for name in $outputs; do
    if [[ ${!name} == "$2" ]]; then continue; fi
    for from in "${!name}"/$1; do
      [[ -e $from || -L $from ]] || continue
      to=$2${from#"${!name}"}
      mkdir -p "${to%/*}"
      if [[ -d $from && -d $to ]]; then cp -a "$from/." "$to" && rm -r "$from"; else mv "$from" "$to"; fi
      rmdir --ignore-fail-on-non-empty "${from%/*}"
      mkdir -p "${!name}"
    done
  done
}

# Points scripts at an interpreter among the host dependencies, or with --build among the tools.
patchShebangs() {
  local search=$shebangPath file line program rest found
  case $1 in
    --build) search=$PATH && shift ;;
    --host) shift ;;
  esac
  while IFS= read -r -d '' file; do
    IFS= read -r -n 256 line <"$file" || true
    [[ $line == '#!'* ]] || continue
    read -r program rest <<<"${line#??}"
    if [[ $program == */env ]]; then read -r program rest <<<"$rest"; fi
    if [[ $program != "${NIX_STORE:-/nix/store}"/* ]] && found=$(PATH=$search type -P "${program##*/}"); then
      sed -i "1c#!$found${rest:+ $rest}" "$file"
    fi
  done < <(find "$@" -type f -perm -u+x -print0)
}

recordPropagated() {
  if [[ -n ${2// /} ]]; then
    mkdir -p "${!outputDev}/nix-support"
    echo "$2" >>"${!outputDev}/nix-support/propagated-$1"
  fi
}

fixupPhase() {
  local name siblings=
  runHook preFixup
  if [[ $outputs != out ]]; then
    moveToOutput include "${!outputDev}"
    moveToOutput lib/pkgconfig "${!outputDev}"
    moveToOutput share/doc "${!outputDoc}"
    moveToOutput share/man "${!outputMan}"
  fi
  for name in $outputs; do
    [[ -e ${!name} ]] || continue
    chmod -R u+w "${!name}"
    if [[ -z ${dontPatchShebangs-} ]]; then patchShebangs "${!name}"; fi
    runHook fixupOutput "${!name}"
  done
  # Whoever depends on the development output gets the programs and libraries with it.
  for name in $outputBin $outputLib; do
    if [[ $name != "$outputDev" && $siblings != *"${!name}"* ]]; then siblings+=" ${!name}"; fi
  done
  recordPropagated build-inputs "$propagatedBuildInputs$siblings"
  recordPropagated native-build-inputs "$propagatedNativeBuildInputs"
  if [[ -n ${setupHook-} ]]; then
    install -Dm644 "$setupHook" "${!outputDev}/nix-support/setup-hook"
    substituteInPlace "${!outputDev}/nix-support/setup-hook" --subst-var out
  fi
  runHook postFixup
}
