{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  inputsFrom = [
    (import ./cli.nix { inherit pkgs; })
    (import ./review-shell.nix { inherit pkgs; })
  ];
  packages = [ go_1_23 ];
  shellHook = "export GOFLAGS=${lib.quote "-mod"}";
}
