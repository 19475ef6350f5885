{
  pkgs ? import <minipkgs> { },
}:
let
  workspace = import ./nix/workspace.nix { inherit pkgs; };

  moved = import ./nix/workspace.nix {
    inherit pkgs;
    place =
      path:
      builtins.path {
        inherit path;
        name = "moved";
      };
  };

  shell = pkgs.callPackage ./nix/shell.nix {
    inherit (workspace) members;
    movedMembers = moved.members;
  };
in
{
  inherit (workspace) packages;
  inherit shell;

  check = import ./nix/check.nix { inherit shell; };
}
