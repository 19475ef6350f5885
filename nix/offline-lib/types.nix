# lib.types
{ lib, ... }@context:
let
  construction = import ./module-system/types/construction.nix context;
  isType = tag: value: value._type or "" == tag;
in
import ./module-system/types/scalars.nix context
// import ./module-system/types/numbers.nix { inherit lib; }
// import ./module-system/types/containers.nix context
// import ./module-system/types/choices.nix context
// import ./module-system/types/tagged.nix context
// import ./module-system/types/submodules.nix context
// {
  inherit (construction)
    addCheck
    defaultFunctor
    defaultTypeMerge
    mkOptionType
    optionDescriptionPhrase
    ;
  inherit isType;
  isOptionType = isType "option-type";
  setType = _type: value: value // { inherit _type; };
}
