{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(redis).overrideAttrs (old: rec {
  version = "7.4";
  src = fetchRelease old.pname version;
  MALLOC = if stdenv.isLinux then "jemalloc" else "libc";
})
