{
  pkgs ? import <minipkgs> { },
  mirror ? ./mirror,
}:
let
  callPackage = pkgs.newScope (packages // { inherit mirror; });

  packages = {
    fetchDeps = callPackage ./lib/fetch-deps.nix { };
    buildApp = callPackage ./lib/build-app.nix { };

    report = callPackage ./apps/report { };
    check = callPackage ./apps/report/check.nix { };
  };
in
packages
