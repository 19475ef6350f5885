{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(redis.override { withoutTls = true; }).overrideAttrs (old: rec {
  version = "7.4";
  src = fetchRelease old.pname version;
  env.MALLOC = if hostPlatform.isLinux then "jemalloc" else "libc";
})
