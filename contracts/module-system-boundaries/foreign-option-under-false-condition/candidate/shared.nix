{ pkgs }:

let
  shared = {
    packages = [
      pkgs.ripgrep
      pkgs.fd
    ];
    shell = "fish";
  };

  moduleFor =
    isUser:
    { lib, ... }:
    {
      programs.fish.enable = true;
      home.packages = lib.mkIf isUser shared.packages;
      environment.systemPackages = lib.mkIf (!isUser) shared.packages;
    };
in
{
  inherit shared;

  nixosModule = moduleFor false;
  homeManagerModule = moduleFor true;
  darwinModule = moduleFor false;
}
