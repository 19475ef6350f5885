{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(redis).overrideAttrs (old: rec {
  version = "7.4";
  src = fetchRelease old.pname version;
  MALLOC = "libc";
})
