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
    environment.shells = [ pkgs.fish ];
  };

  systemModule = {
    imports = [ shellModule ];
    environment.systemPackages = shared.packages;
  };

  userModule = {
    imports = [ shellModule ];
    home.packages = shared.packages;
  };
in
{
  inherit shared;

  nixosModule = systemModule;
  homeManagerModule = userModule;
  darwinModule = systemModule;
}
