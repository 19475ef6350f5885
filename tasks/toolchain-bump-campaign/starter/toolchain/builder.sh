set -euo pipefail -o noclobber
shopt -s failglob inherit_errexit
IFS=$'\n\t'
export HOME=/dev/null/home SOURCE_DATE_EPOCH=315532800
eval "$attributes"
export LC_ALL=C TZ=UTC

source "$toolchain/helpers.sh"
source "$toolchain/phases.sh"
eval "$setupHooks"

_top=$PWD
for _phase in unpack patch configure build check install fixup; do
  _custom=${_phase}Phase
  _skip=dont${_phase^}
  if [[ ${!_skip-} == true ]]; then continue; fi
  if [[ $_phase != unpack ]]; then cd "$_top/source/${sourceRoot-}"; fi
  if [[ -v $_custom ]]; then
    eval "${!_custom}"
  else
    runHook "pre${_phase^}"
    "default${_phase^}"
    runHook "post${_phase^}"
  fi
done
exit 0
