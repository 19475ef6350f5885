{
  pkgs ? import <minipkgs> { },
}:
let
  inherit (pkgs) lib;

  callPackage = pkgs.newScope (builders // packages);

  builders = {
    buildPythonPackage = pkgs.callPackage ./nix/python/build.nix { };
    buildPythonApplication =
      attrs: builders.buildPythonPackage (attrs // { isPythonApplication = true; });
    mkShell = pkgs.callPackage ./nix/mk-shell.nix { };
  };

  packages = lib.mapAttrs (name: _: callPackage (./pkgs + "/${name}") { }) (builtins.readDir ./pkgs);

  shell = callPackage ./nix/shell.nix { };
in
builders
// packages
// {
  inherit shell;
  check = import ./nix/check.nix { inherit shell; };
}
