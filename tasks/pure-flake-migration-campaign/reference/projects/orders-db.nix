{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
postgresql_15.override {
  readline = readline.overrideAttrs (_: {
    patches = [ "history.patch" ];
  });
  jit = hostPlatform.isLinux;
  icuSupport = false;
}
