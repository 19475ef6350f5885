{ site }:
let
  lib = import <nixpkgs/lib>;

  inherit
    (lib.evalModules {
      specialArgs = {
        inherit site;
        files = import ./lib/files.nix { inherit lib; };
      };
      modules = import ./modules ++ [
        ./appliances/common.nix
        ./appliances/${site.appliance}.nix
      ];
    })
    config
    ;
in
{
  inherit config;
  system = config.system.toplevel;
}
