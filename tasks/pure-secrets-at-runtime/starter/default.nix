{
  pkgs ? import <minipkgs> { },
  host ? ./hosts/staging,
}:
let
  inherit (pkgs) lib;

  inherit
    (lib.evalModules {
      specialArgs = { inherit pkgs; };
      modules = [
        ./modules/api.nix
        ./modules/database.nix
        ./modules/system.nix
        ./modules/units.nix
        ./modules/worker.nix
        host
      ];
    })
    config
    ;
in
{
  inherit config;
  inherit (config) system;
  audit = pkgs.callPackage ./tests/audit.nix { inherit (config) system; };
}
