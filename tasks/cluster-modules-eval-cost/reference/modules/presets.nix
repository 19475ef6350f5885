# An app may name presets. Their values are defaults, but for arguments and tolerations, which add up.
{ lib, util, ... }:
let
  presets = import ../platform/presets.nix;
  soften =
    option: value:
    if lib.isList value then
      value
    else if lib.isAttrs value then
      lib.mapAttrs (_: lib.mkDefault) value
    else
      lib.mkDefault value;

  names = lib.reverseList (lib.attrNames presets);
  options = lib.zipAttrsWith (_: _: null) (lib.attrValues presets);
  chosenModule =
    { config, ... }:
    let
      chosen = map (name: presets.${name}) (lib.intersectLists config.presets names);
    in
    {
      config = lib.mapAttrs (
        option: _: lib.mkMerge (map (soften option) (lib.catAttrs option chosen))
      ) options;
    };
in
{
  options.apps = lib.mkOption {
    type = lib.types.attrsOf (
      lib.types.submodule {
        imports = [ chosenModule ];
        options.presets = util.types.option (lib.types.listOf (lib.types.enum (lib.attrNames presets))) [ ];
      }
    );
  };
}
