{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
postgresql_15.override {
  jit = hostPlatform.isLinux;
  icuSupport = false;
}
