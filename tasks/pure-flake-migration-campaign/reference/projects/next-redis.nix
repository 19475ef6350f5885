{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
(redis).overrideAttrs (old: rec {
  version = "7.4";
  src = fetchRelease old.pname version;
  env.MALLOC = if isLinux then "jemalloc" else "libc";
})
