# An app may name presets. Their values are defaults, but for arguments and tolerations, which add up.
{ lib, util, ... }:
with lib;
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

  presetModule =
    name: preset:
    { config, ... }:
    {
      config = lib.mkIf (lib.elem name config.presets) (lib.mapAttrs soften preset);
    };
in
{
  imports = lib.mapAttrsToList presetModule presets;
  option = util.types.option (lib.types.listOf (lib.types.enum (lib.attrNames presets))) [ ];
  definitions =
    names: map (name: mapAttrs soften presets.${name}) (intersectLists names (attrNames presets));
}
