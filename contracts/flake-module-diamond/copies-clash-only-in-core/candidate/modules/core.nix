{ inputs, ... }:
{ lib, ... }:
let
  inherit (lib) mkOption types;
in
{
  imports = [
    inputs.commons.nixosModules.accounts
    ./lists.nix
  ];

  options.fleet.domain = mkOption {
    type = types.str;
    default = inputs.commons.lib.site.domain;
  };

  config = {
    accounts = [ "deploy" ];
    fleet.units = [ "deploy-agent" ];
  };
}
