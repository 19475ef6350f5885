{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
postgresql.override {
  jit = stdenv.isLinux;
  icuSupport = true;
}
