{
  config,
  files,
  lib,
  pick,
  pkgs,
  ...
}:
{
  options.channel.features = lib.mkOption {
    type = with lib.types; attrsOf (attrsOf bool);
    default = { };
    description = "Features to build each package with or without, wherever it is used.";
  };

  config = {
    _module.args.pick = import ../../lib/pick.nix { inherit lib pkgs; };
    _module.args.pkgs = import ../../upstream {
      inherit lib;
      inherit (config.channel) features;
    };

  };
}
