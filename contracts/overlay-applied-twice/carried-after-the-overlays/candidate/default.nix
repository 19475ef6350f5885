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
  evalMachine = import ./lib/eval-machine.nix;
in
{
  inherit pkgs;
  hosts = builtins.mapAttrs (_: host: evalMachine pkgs [ host ]) hosts;
}
