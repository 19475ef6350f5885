{ pkgs }:

let
  shared = {
    packages = [
      pkgs.ripgrep
      pkgs.fd
    ];
    shell = "fish";
  };

  shellModule = {
    programs.${shared.shell}.enable = true;
  };

  systemModule = {
    imports = [ shellModule ];
    environment.systemPackages = shared.packages;
  };

  userModule = {
    imports = [ shellModule ];
    environment.systemPackages = [ ];
    home.packages = shared.packages;
  };
in
{
  inherit shared;

  nixosModule = systemModule;
  homeManagerModule = userModule;
  darwinModule = systemModule;
}
