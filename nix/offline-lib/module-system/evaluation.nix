# lib.evalModules: ties modules, options and configuration into a fixed point.
{ lib, abstain }:
let
  inherit (builtins) isAttrs;
  inherit (lib) types;
  inherit (import ./messages.nix { inherit lib; }) failAt showDefs;
  loadModules = import ./loading.nix { inherit lib; };
  optionTree = import ./option-tree.nix { inherit lib abstain; };

  builtIn =
    fields:
    lib.options.mkOption (
      fields // { description = abstain "lib.evalModules: descriptions of the _module options"; }
    );
  hidden = fields: builtIn (fields // { internal = true; });

  # Where both have a name, the lower layer is forced first.
  layOver =
    lower: upper:
    lower
    // builtins.mapAttrs (
      name: value:
      let
        below = lower.${name} or null;
      in
      if isAttrs below && isAttrs value then layOver below value else value
    ) upper;

  evaluate =
    {
      modules,
      prefix,
      specialArgs,
      class,
    }@request:
    let
      extendModules =
        {
          modules ? [ ],
          prefix ? request.prefix,
          specialArgs ? { },
        }:
        evaluate {
          inherit class prefix;
          modules = request.modules ++ modules;
          specialArgs = request.specialArgs // specialArgs;
        };
      moduleType = types.submoduleWith { inherit class modules specialArgs; };

      core = {
        _file = "lib/modules.nix";
        key = "lib/modules.nix";
        options._module = {
          args = (if prefix == [ ] then builtIn else hidden) {
            type = types.lazyAttrsOf types.raw;
          };
          check = hidden {
            type = types.bool;
            default = true;
          };
          freeformType = hidden {
            type = types.nullOr types.optionType;
            default = null;
          };
          specialArgs = hidden { readOnly = true; };
        };
        config._module = {
          inherit specialArgs;
          args = { inherit extendModules moduleType; };
        };
      };

      arguments = {
        inherit lib config specialArgs;
        inherit (tree) options;
        _class = class;
        _prefix = prefix;
      }
      // specialArgs;

      loaded = loadModules {
        inherit arguments class;
        modulesPath = specialArgs.modulesPath or "";
        lookUpArgument = name: arguments.config._module.args.${name};
      } (modules ++ [ core ]);
      # Later modules come first in merged lists.
      section =
        name:
        map (module: {
          inherit (module) file;
          value = module.${name};
        }) (lib.reverseList loaded.inForce);
      tree = optionTree prefix (section "options") (section "config");

      inherit (tree.config._module) freeformType;
      fromTheRoot = orphan: {
        inherit (orphan) file;
        value = lib.setAttrByPath orphan.path orphan.value;
      };
      config =
        if freeformType == null || tree.orphans == [ ] then
          tree.config
        else
          layOver (freeformType.merge prefix (map fromTheRoot tree.orphans)) tree.config;

      # Only the results are guarded: modules see `config` without this check.
      orphan = builtins.head tree.orphans;
      guard =
        result:
        if config._module.check && freeformType == null && tree.orphans != [ ] then
          failAt (prefix ++ orphan.path) "is defined but not declared:${showDefs [ orphan ]}"
        else
          result;
    in
    {
      inherit class extendModules;
      _type = "configuration";
      _module = guard config._module;
      config = guard (removeAttrs config [ "_module" ]);
      options = guard tree.options;
      type = moduleType;
      graph = builtins.filter (module: module.key != core.key) loaded.importTree;
    };
in
{
  # deadnix: skip
  args ? null,
  # deadnix: skip
  check ? null,
  class ? null,
  modules,
  prefix ? [ ],
  specialArgs ? { },
}@request:
if request ? args || request ? check then
  abstain "lib.evalModules: the deprecated arguments `args' and `check'"
else
  evaluate {
    inherit
      class
      modules
      prefix
      specialArgs
      ;
  }
