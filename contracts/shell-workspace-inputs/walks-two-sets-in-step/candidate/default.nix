{
  pkgs ? import <minipkgs> { },
}:
let
  workspace = import ./nix/workspace.nix { inherit pkgs; };

  shell = pkgs.callPackage ./nix/shell.nix { inherit (workspace) members twins; };
in
{
  inherit (workspace) packages;
  inherit shell;

  check = import ./nix/check.nix { inherit shell; };
}
