# Systems. Parsing and elaborating them is left to the pinned lib.
{ lib, ... }:
{
  flakeExposed = lib.splitString " " (
    "x86_64-linux aarch64-linux x86_64-darwin armv6l-linux armv7l-linux i686-linux "
    + "aarch64-darwin powerpc64le-linux riscv64-linux x86_64-freebsd"
  );
}
