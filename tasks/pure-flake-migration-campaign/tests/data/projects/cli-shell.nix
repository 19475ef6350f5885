{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  GOPROXY = "${builtins.getEnv "NIX_MIRROR"}/go";
  inputsFrom = [
    (import ./cli.nix { inherit pkgs; })
    (import ./review-shell.nix { inherit pkgs; })
  ];
  packages = [ go_1_23 ];
  shellHook = "export GOFLAGS=${lib.quote "-mod"}";
}
