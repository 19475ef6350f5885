{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
postgresql.override {
  readline = readline.overrideAttrs (_: {
    patches = [ "history.patch" ];
  });
  jit = stdenv.isLinux;
  icuSupport = true;
}
