{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = lib.optional stdenv.isLinux cudatoolkit ++ [ cmake ];
  shellHook = "export MAKEFLAGS=-j${builtins.getEnv "JOBS"}";
}
