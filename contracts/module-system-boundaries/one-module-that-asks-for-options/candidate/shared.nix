{ pkgs }:

let
  shared = {
    packages = [
      pkgs.ripgrep
      pkgs.fd
    ];
    shell = "fish";
  };

  module =
    { options, ... }:
    {
      imports = [ { programs.fish.enable = true; } ];
      config =
        if options ? home then
          { home.packages = shared.packages; }
        else
          { environment.systemPackages = shared.packages; };
    };
in
{
  inherit shared;

  nixosModule = module;
  homeManagerModule = module;
  darwinModule = module;
}
