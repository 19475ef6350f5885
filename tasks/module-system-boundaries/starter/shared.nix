{ pkgs }:

let
  shared = {
    packages = [
      pkgs.ripgrep
      pkgs.fd
    ];
    shell = "fish";
  };

  module = {
    programs.${shared.shell}.enable = true;
    environment.systemPackages = shared.packages;
    home.packages = shared.packages;
  };
in
{
  inherit shared;

  nixosModule = module;
  homeManagerModule = module;
  darwinModule = module;
}
