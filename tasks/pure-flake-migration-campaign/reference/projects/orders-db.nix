{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
postgresql.override {
  jit = isLinux;
  readline = readline.overrideAttrs (_: { patches = [ "history.patch" ]; });
}
