# One option: joining its declarations, and giving it a value.
{ lib, abstain }:
let
  inherit (builtins) concatMap head length;
  inherit (import ./messages.nix { inherit lib; })
    failAt
    showDefs
    showFiles
    showOption
    ;
  inherit (import ./definitions.nix { inherit lib; }) resolve;

  declaredOnce = [
    "apply"
    "default"
    "description"
    "example"
  ];
  submodulesOf = option: option.type.getSubModules or null;
in
{
  # `decls` is a list of `{ file, value }`, each value made by mkOption.
  joinDeclarations =
    loc: decls:
    let
      files = map (decl: decl.file) decls;
      clash = what: failAt loc "is declared in ${showFiles files}, which clash over its ${what}";

      add =
        known: decl:
        let
          shared = builtins.intersectAttrs known decl.value;
          repeated = builtins.filter (field: shared ? ${field}) declaredOnce;
          type = known.type.typeMerge decl.value.type.functor;
        in
        if repeated != [ ] then
          clash (head repeated)
        else if !shared ? type then
          decl.value // known
        else if type == null then
          clash "type"
        else
          decl.value // known // { inherit type; };
      joined = builtins.foldl' add { } decls;

      # Submodules are rebuilt so that each knows the file that declared it.
      locate =
        decl:
        lib.optionals (submodulesOf decl.value != null) (
          map (lib.modules.setDefaultModuleLocation decl.file) (submodulesOf decl.value)
        );
      typed =
        if submodulesOf joined == null then
          { type = joined.type or lib.types.unspecified; }
        else
          { type = joined.type.substSubModules (concatMap locate (lib.reverseList decls)); };
    in
    joined
    // typed
    // {
      inherit loc;
      declarations = files;
      declarationPositions = abstain "lib.evalModules: an option's declarationPositions";
      options = [ ];
    };

  evalOptionValue =
    loc: option: given:
    let
      fromDefault = {
        file = head option.declarations;
        value = lib.modules.mkOptionDefault option.default;
      };
      defs = if option ? default then [ fromDefault ] ++ given else given;
      onItsOwn = def: def // { inherit (resolve loc option.type [ def ]) value; };
      outcome =
        if option.readOnly or false && length defs > 1 then
          failAt loc "is read-only, yet has several definitions:${showDefs (map onItsOwn defs)}"
        else
          resolve loc option.type defs;
      notice = option.type.deprecationMessage;
    in
    lib.warnIf (notice != null) "the type of `${showOption loc}' is deprecated: ${notice}" option
    // {
      value = if option ? apply then option.apply outcome.value else outcome.value;
      inherit (outcome) isDefined;
      highestPrio = outcome.priority;
      definitionsWithLocations = outcome.defs;
      definitions = map (def: def.value) outcome.defs;
      files = map (def: def.file) outcome.defs;
      valueMeta = abstain "lib.evalModules: an option's valueMeta";
      __toString = _: showOption loc;
    };
}
