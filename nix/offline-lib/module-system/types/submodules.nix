# Types whose values are modules, evaluated modules, or types.
{ lib, abstain }:
let
  inherit (lib.modules) evalModules setDefaultModuleLocation;
  inherit (import ../declarations.nix { inherit lib abstain; }) joinDeclarations;
  inherit (import ./construction.nix { inherit lib abstain; })
    checking
    family
    mkOptionType
    phrase
    ;

  isModule = value: builtins.isAttrs value || lib.isFunction value || lib.types.path.check value;

  asDeclaration =
    { file, value }:
    {
      inherit file;
      value.type = value;
    };

  joinSubmodules =
    a: b:
    let
      conflict = what: throw "declarations of one submodule disagree about ${what}";
      # Null leaves the choice to the other declaration.
      agreed =
        field:
        if a.${field} == null then
          b.${field}
        else if b.${field} == null || a.${field} == b.${field} then
          a.${field}
        else
          conflict field;
    in
    builtins.mapAttrs (field: _: agreed field) a
    // {
      modules = a.modules ++ b.modules;
      specialArgs =
        if builtins.intersectAttrs a.specialArgs b.specialArgs == { } then
          a.specialArgs // b.specialArgs
        else
          conflict "specialArgs";
    };
in
rec {
  submoduleWith =
    {
      modules,
      class ? null,
      description ? null,
      shorthandOnlyDefinesConfig ? false,
      specialArgs ? { },
    }@given:
    let
      parameters = {
        inherit class description modules;
        inherit shorthandOnlyDefinesConfig specialArgs;
      };
      named = name: { _module.args = { inherit name; }; };

      # The submodule before any definition, and the same without its checks.
      blank = evalModules {
        inherit class specialArgs;
        modules = [ (named (lib.modules.mkOptionDefault "‹name›")) ] ++ modules;
      };
      outline =
        prefix:
        blank.extendModules {
          inherit prefix;
          modules = [ { _module.check = lib.modules.mkForce false; } ];
        };
      inherit ((outline [ ])._module) freeformType;

      # The closed pattern refuses mkOrder and mkDefinition, as the pinned lib does.
      asModule =
        { file, value }:
        if builtins.isAttrs value && shorthandOnlyDefinesConfig then
          {
            config = value;
            _file = file;
          }
        else
          setDefaultModuleLocation file value;
      merge =
        loc: defs:
        (blank.extendModules {
          prefix = loc;
          modules = [ (named (lib.last loc)) ] ++ map asModule defs;
        }).config;
    in
    mkOptionType (
      checking isModule merge
      // {
        name = "submodule";
        description =
          if description != null then
            description
          else if freeformType ? description then
            "open submodule of ${phrase [ "composite" ] freeformType}"
          else
            "submodule";
        emptyValue.value = blank.config;
        nestedTypes = lib.optionalAttrs (freeformType != null) { inherit freeformType; };
        getSubModules = modules;
        getSubOptions =
          prefix:
          (outline prefix).options
          // lib.optionalAttrs (freeformType != null) {
            _freeformOptions = freeformType.getSubOptions prefix;
          };
        substSubModules = others: submoduleWith (given // { modules = others; });
        functor = family "submodule" submoduleWith joinSubmodules parameters;
      }
    );

  submodule =
    modules:
    submoduleWith {
      modules = lib.toList modules;
      shorthandOnlyDefinesConfig = true;
    };

  deferredModuleWith =
    {
      staticModules ? [ ],
    }:
    let
      via = loc: def: "${def.file}, via option ${lib.options.showOption loc}";
      join = a: b: { staticModules = a.staticModules ++ b.staticModules; };
    in
    mkOptionType {
      name = "deferredModule";
      description = "module";
      descriptionClass = "noun";
      check = isModule;
      merge = loc: defs: {
        imports = staticModules ++ map (def: setDefaultModuleLocation (via loc def) def.value) defs;
      };
      inherit (submoduleWith { modules = staticModules; }) getSubModules getSubOptions;
      substSubModules = others: deferredModuleWith { staticModules = others; };
      functor = family "deferredModuleWith" deferredModuleWith join { inherit staticModules; };
    };
  deferredModule = deferredModuleWith { };

  optionType = mkOptionType {
    name = "optionType";
    descriptionClass = "noun";
    check = lib.types.isOptionType;
    merge =
      loc: defs:
      if builtins.length defs == 1 then
        (builtins.head defs).value
      else
        (joinDeclarations loc (map asDeclaration defs)).type;
  };
}
