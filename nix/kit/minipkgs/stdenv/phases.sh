# shellcheck shell=bash disable=SC2154
# The phases. An attribute of the same name replaces one.
unpackPhase() {
  runHook preUnpack
  if [[ -d $src ]]; then
    cp -R "$src" source
  else
    mkdir source && tar -xf "$src" -C source --strip-components=1
  fi
  chmod -R u+w source
  runHook postUnpack
}

patchPhase() {
  local file
  runHook prePatch
  for file in ${patches-}; do patch -p1 --batch --forward <"$file"; done
  runHook postPatch
}

configurePhase() {
  local flags=("--prefix=$out")
  runHook preConfigure
  concatTo flags configureFlags configureFlagsArray
  if [[ -x ./configure ]]; then ./configure "${flags[@]}"; fi
  runHook postConfigure
}

# runMake STAGE [TARGET] does nothing without a Makefile.
runMake() {
  local flags=("${@:2}")
  runHook "pre$1"
  concatTo flags makeFlags makeFlagsArray "${1,}Flags"
  if [[ -n ${enableParallelBuilding-} ]]; then flags+=("-j$NIX_BUILD_CORES"); fi
  if [[ -f Makefile ]]; then make "${flags[@]}"; fi
  runHook "post$1"
}

buildPhase() { runMake Build; }
checkPhase() { runMake Check "${checkTarget:-check}"; }
installPhase() { runMake Install "${installTargets:-install}"; }
installCheckPhase() { runMake InstallCheck installcheck; }

runPhase() {
  local stage=${1%Phase} switch
  case $stage in
    check | installCheck) switch=do${stage^} && [[ -n ${!switch-} ]] || return 0 ;;
    *) switch=dont${stage^} && [[ -z ${!switch-} ]] || return 0 ;;
  esac
  echo "Running phase: $1"
  eval "${!1:-$1}"
  if [[ $1 == unpackPhase && -d ${sourceRoot:=source} ]]; then cd "$sourceRoot" || return; fi
}

genericBuild() {
  local phase
  if [[ -n ${buildCommand-} ]]; then
    eval "$buildCommand"
    return
  fi
  for phase in ${phases:-unpackPhase patchPhase configurePhase buildPhase checkPhase installPhase fixupPhase installCheckPhase}; do
    runPhase "$phase"
  done
}
