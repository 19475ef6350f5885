{
  pkgs ? import <minipkgs> { },
  mirror ? ./mirror,
}:
let
  callPackage = pkgs.newScope (packages // { inherit mirror; });
  versions = import ./pkgs/tally/versions.nix;

  packages = {
    portable = import ./lib/portable.nix;
    nameFor = import ./lib/name-for.nix {
      inherit (pkgs) lib;
      inherit (packages) portable;
    };
    fetchRelease = callPackage ./lib/fetch-release.nix { };
    fetchFile = callPackage ./lib/fetch-file.nix { };
    fetchDeps = callPackage ./lib/fetch-deps.nix { };
    applyPatches = callPackage ./lib/apply-patches.nix { };

    tally = callPackage ./pkgs/tally versions.latest;
    tally-lts = callPackage ./pkgs/tally versions.lts;

    check = callPackage ./pkgs/tally/check.nix { };
  };
in
packages
