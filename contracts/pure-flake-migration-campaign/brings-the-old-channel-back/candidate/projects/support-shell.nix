{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  inputsFrom = [ (import ../shared/base-shell.nix pkgs) ];
  shellHook = "echo ready";
}
