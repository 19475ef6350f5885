{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  inputsFrom = [
    (import ../shared/base-shell.nix pkgs)
    { shellHook = "echo ready"; }
  ];
}
