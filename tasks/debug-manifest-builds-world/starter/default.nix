{
  pkgs ? import <minipkgs> { overlays = [ (import ./pkgs) ]; },
}:
let
  deploy = import ./lib { inherit pkgs; };
in
{
  manifest = deploy.mkManifest (import ./hosts/edge.nix { inherit pkgs; });
}
