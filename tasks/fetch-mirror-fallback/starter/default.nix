{
  pkgs ? import <minipkgs> { },
}:
let
  fetchArchive = pkgs.callPackage ./lib/fetch-archive.nix { };
in
{
  inherit fetchArchive;
  sources = import ./sources.nix { inherit fetchArchive; };
}
