{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
postgresql.override {
  jit = stdenv.isLinux;
  icuSupport = true;
}
