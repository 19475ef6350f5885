{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
let
  needed = pick.reach (
    need:
    let
      words = lib.splitString "+" need;
      inherit (pkgs.${lib.head words}) spec;
    in
    spec.needs or [ ]
    ++ lib.concatMap (
      feature: [ "${lib.head words}+${feature}" ] ++ spec.features.${feature}.needs or [ ]
    ) (lib.tail words)
  ) config.channel.needs;
in
{
  options.channel.needs = lib.mkOption {
    type = lib.types.listOf lib.types.str;
    description = "Packages in use, with their features. All other features are off.";
  };

  config = {
    _module.args.pick = import ../../lib/pick.nix { inherit lib pkgs; };
    _module.args.pkgs = import ../../upstream {
      inherit lib;
      features = lib.mapAttrs (
        name: package:
        lib.mapAttrs (feature: _: lib.elem "${name}+${feature}" needed) package.spec.features or { }
      ) pkgs;
    };

  };
}
