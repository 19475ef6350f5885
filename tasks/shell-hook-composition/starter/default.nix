{
  pkgs ? import <minipkgs> { },
}:
let
  inherit (pkgs) lib;

  mkShell = pkgs.callPackage ./nix/mk-shell.nix { };

  shells = lib.genAttrs [ "api" "base" "database" "full" "web" ] (
    name: import (./shells + "/${name}.nix") { inherit pkgs mkShell shells; }
  );
in
{
  inherit mkShell shells;
  check = pkgs.callPackage ./nix/check.nix { shell = shells.full; };
}
