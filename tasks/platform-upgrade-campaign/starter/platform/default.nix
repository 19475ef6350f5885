# Evaluates one service for one site, and gives the manifest that the deploy agent reads.
{
  lib,
  site,
  name,
  module,
}:
let
  units = import ./units.nix { inherit lib; };
  plat = import ./helpers.nix { inherit lib site; };
  profiles =
    import ./profiles.nix
    // lib.mapAttrs' (
      file: _: lib.nameValuePair (lib.removeSuffix ".nix" file) (./addons + "/${file}")
    ) (builtins.readDir ./addons);
  service = lib.evalModules {
    specialArgs = {
      inherit site units;
      inherit plat profiles;
      serviceName = name;
    };
    modules =
      map import [
        ./modules/process.nix
        ./modules/resources.nix
        ./modules/network.nix
        ./modules/data.nix
        ./modules/jobs.nix
        ./modules/observability.nix
      ]
      ++ [ module ];
  };
in
import ./manifest.nix {
  inherit lib site name;
  inherit (service) config;
}
