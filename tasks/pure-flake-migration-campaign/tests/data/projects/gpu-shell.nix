{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  packages = lib.optional stdenv.isLinux cudatoolkit ++ [ cmake ];
}
