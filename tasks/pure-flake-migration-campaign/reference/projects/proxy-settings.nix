{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeJSON "proxy.json" (
  lib.filterAttrs (_: it: it != null) {
    url = ci.proxy;
    timeout = 30;
    bypass = [ ci.registry.host ];
  }
)
