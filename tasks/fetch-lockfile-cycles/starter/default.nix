{
  pkgs ? import <minipkgs> { },
  mirror ? ./mirror,
}:
let
  callPackage = pkgs.newScope (packages // { inherit mirror; });

  packages = {
    fetchModule = callPackage ./lib/fetch-module.nix { };
    buildModule = callPackage ./lib/build-module.nix { };
    importLock = callPackage ./lib/import-lock.nix { };

    check = callPackage ./projects/check.nix { };
  };
in
packages
