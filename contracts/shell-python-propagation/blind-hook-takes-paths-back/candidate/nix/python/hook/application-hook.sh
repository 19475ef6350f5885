# shellcheck shell=bash disable=SC2154
# Runs in every build or shell that has an application among its inputs, directly or not.
#
# An application keeps its modules where they were installed and propagates as usual, so python3's
# hook puts all of that on PYTHONPATH. This takes back what is only there through an application.

# Like stdenv's findInputs, but stops at applications.
findInputsOutsideApplications() {
  local -n reached=$1
  local next
  if [[ -d $2/nix-support/python-application || " ${reached[*]} " == *" $2 "* ]]; then return; fi
  reached+=("$2")
  for next in $(propagatedBy "$2" build-inputs); do
    findInputsOutsideApplications "$1" "$next"
  done
  for next in $(propagatedBy "$2" native-build-inputs); do
    findInputsOutsideApplications openForBuild "$next"
  done
}

# keepInputsInSearchPath VARIABLE FOLDER PACKAGE...
# Of the inputs' FOLDERs in VARIABLE, keeps those of the PACKAGEs, in that order.
keepInputsInSearchPath() {
  local variable=$1 folder=$2 package entry entries result=()
  local -A ofInput=() kept=()
  for package in "${pkgsForBuild[@]}" "${pkgsForHost[@]}"; do ofInput[$package/$folder]=1; done
  IFS=: read -r -a entries <<<"${!variable-}"
  for entry in "${entries[@]}"; do
    if [[ -z $entry || -z ${ofInput[$entry]-} ]]; then
      result+=("$entry")
      continue
    fi
    for package in "${@:3}"; do
      if [[ :${!variable}: == *":$package/$folder:"* && -z ${kept[$package]-} ]]; then
        kept[$package]=1
        result+=("$package/$folder")
      fi
    done
  done
  local IFS=:
  if ((${#result[@]})); then export "$variable=${result[*]}"; else unset "$variable"; fi
}

hideApplicationModules() {
  if [[ -n ${applicationModulesHidden-} ]]; then return; fi
  applicationModulesHidden=1

  local package openForBuild=() openForHost=() first=() last=()
  for package in ${nativeBuildInputs-} ${propagatedNativeBuildInputs-} ${defaultNativeBuildInputs-}; do
    findInputsOutsideApplications openForBuild "$package"
  done
  for package in ${buildInputs-} ${propagatedBuildInputs-}; do
    findInputsOutsideApplications openForHost "$package"
  done
  keepInputsInSearchPath PYTHONPATH "@sitePackages@" "${openForBuild[@]}" "${openForHost[@]}"

  # Nor may the programs of an application's libraries shadow those that were asked for.
  for package in "${pkgsForBuild[@]}"; do
    if [[ -d $package/@sitePackages@ && ! -d $package/nix-support/python-application &&
      " ${openForBuild[*]} " != *" $package "* ]]; then
      last+=("$package")
    else
      first+=("$package")
    fi
  done
  keepInputsInSearchPath PATH bin "${first[@]}" "${last[@]}" "${pkgsForHost[@]}"
}

# To come after every other environment hook, whatever the order of the inputs, it is added to the
# host hooks only once the build hooks are running. Those need a package to be called with.
scheduleHideApplicationModules() {
  if [[ " ${hostEnvHooks[*]} " != *" hideApplicationModules "* ]]; then
    hostEnvHooks+=(hideApplicationModules)
  fi
}
buildEnvHooks+=(scheduleHideApplicationModules)
if [[ -z ${pkgsForHost[*]} ]]; then pkgsForHost+=("${BASH_SOURCE[0]%/nix-support/*}"); fi
