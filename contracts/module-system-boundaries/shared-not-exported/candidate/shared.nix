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
    home.packages = shared.packages;
  };
in
{
  nixosModule = systemModule;
  homeManagerModule = userModule;
  darwinModule = systemModule;
}
