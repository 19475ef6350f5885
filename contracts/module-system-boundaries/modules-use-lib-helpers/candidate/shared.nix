{ pkgs }:

let
  shared = {
    packages = [
      pkgs.ripgrep
      pkgs.fd
    ];
    shell = "fish";
  };

  mkModule =
    packagesOption:
    { lib, ... }:
    {
      config = lib.mkMerge [
        (lib.mkIf (shared.shell == "fish") { programs.fish.enable = lib.mkDefault true; })
        (lib.setAttrByPath packagesOption shared.packages)
      ];
    };
in
{
  inherit shared;

  nixosModule = mkModule [ "environment" "systemPackages" ];
  homeManagerModule = mkModule [ "home" "packages" ];
  darwinModule = mkModule [ "environment" "systemPackages" ];
}
