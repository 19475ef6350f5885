# shellcheck shell=bash disable=SC2154,SC2034
# Finds the dependencies of a build, with those that they propagate, and runs their setup hooks.
# Build dependencies run during the build; host dependencies are what the result runs with.
pkgsForBuild=()
pkgsForHost=()
buildEnvHooks=()
hostEnvHooks=()

# A host dependency passes on both kinds. All that a build dependency passes on is for the build.
findInputs() {
  local -n found=$1
  local package=$2 next
  if [[ " ${found[*]} " == *" $package "* ]]; then return; fi
  found+=("$package")
  for next in $(propagatedBy "$package" build-inputs); do findInputs "$1" "$next"; done
  for next in $(propagatedBy "$package" native-build-inputs); do findInputs pkgsForBuild "$next"; done
}

propagatedBy() {
  if [[ -f $1/nix-support/propagated-$2 ]]; then printf '%s\n' "$(<"$1/nix-support/propagated-$2")"; fi
}

activateDependencies() {
  local package hook activated=' '
  for package in $nativeBuildInputs $propagatedNativeBuildInputs $defaultNativeBuildInputs; do
    findInputs pkgsForBuild "$package"
  done
  for package in $buildInputs $propagatedBuildInputs; do findInputs pkgsForHost "$package"; done

  local tools='' HOST_PATH=''
  for package in "${pkgsForBuild[@]}"; do addToSearchPath tools "$package/bin"; done
  for package in "${pkgsForHost[@]}"; do addToSearchPath HOST_PATH "$package/bin"; done
  export PATH=${tools:+$tools:}/usr/bin:/bin
  shebangPath=${HOST_PATH:+$HOST_PATH:}${shell%/*}

  for package in "${pkgsForBuild[@]}" "${pkgsForHost[@]}"; do
    if [[ -f $package/nix-support/setup-hook && $activated != *" $package "* ]]; then
      activated+="$package "
      # shellcheck source=/dev/null
      source "$package/nix-support/setup-hook"
    fi
  done
  for hook in "${buildEnvHooks[@]}"; do
    for package in "${pkgsForBuild[@]}"; do "$hook" "$package"; done
  done
  for hook in "${hostEnvHooks[@]}"; do
    for package in "${pkgsForHost[@]}"; do "$hook" "$package"; done
  done
}
