{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  packages = lib.optional stdenv.isLinux cudatoolkit ++ [ cmake ];
}
