{
  pkgs ? import <minipkgs> { },
  mirror ? ./mirror,
}:
let
  callPackage = pkgs.newScope (packages // { inherit mirror; });
  versions = import ./pkgs/tally/versions.nix;

  packages = {
    fetchRelease = import ./lib/renaming.nix (callPackage ./lib/fetch-release.nix { });
    fetchFile = import ./lib/renaming.nix (callPackage ./lib/fetch-file.nix { });
    fetchDeps = import ./lib/renaming.nix (callPackage ./lib/fetch-deps.nix { });
    applyPatches = import ./lib/renaming.nix (callPackage ./lib/apply-patches.nix { });

    tally = callPackage ./pkgs/tally versions.latest;
    tally-lts = callPackage ./pkgs/tally versions.lts;

    check = callPackage ./pkgs/tally/check.nix { };
  };
in
packages
