# lib.modules
{ lib, abstain }@context:
let
  inherit (import ./module-system/definitions.nix { inherit lib; }) resolve;

  setDefaultModuleLocation = _file: module: {
    inherit _file;
    imports = [ module ];
  };
  dataModule = read: _file: {
    inherit _file;
    config = read _file;
  };
in
import ./module-system/properties.nix
// import ./module-system/renames.nix { inherit lib; }
// {
  inherit setDefaultModuleLocation;
  inherit (import ./module-system/declarations.nix context) evalOptionValue;
  evalModules = import ./module-system/evaluation.nix context;

  importApply = path: argument: setDefaultModuleLocation path (import path argument);
  importJSON = dataModule lib.trivial.importJSON;
  importTOML = dataModule lib.trivial.importTOML;

  mergeDefinitions =
    loc: type: defs:
    let
      outcome = resolve loc type defs;
    in
    {
      inherit (outcome) isDefined;
      mergedValue = outcome.value;
      optionalValue = if outcome.isDefined then { inherit (outcome) value; } else { };
      defsFinal = outcome.defs;
      defsFinal' = {
        highestPrio = outcome.priority;
        values = outcome.defs;
      };
      checkedAndMerged = abstain "lib.modules.mergeDefinitions: checkedAndMerged";
    };
}
