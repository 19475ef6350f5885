{
  siteOverlays ? import ./overlays,
  hosts ? {
    build = ./hosts/build.nix;
    edge = ./hosts/edge.nix;
    web = ./hosts/web.nix;
  },
}:
let
  pkgs = import ./pkgs { overlays = siteOverlays; };
  evalMachine = import ./lib/eval-machine.nix { inherit siteOverlays; };

  shared = {
    nixpkgs.pkgs = pkgs.lib.mkDefault pkgs;
  };
in
{
  inherit pkgs;
  hosts = builtins.mapAttrs (
    _: host:
    evalMachine [
      shared
      host
    ]
  ) hosts;
}
