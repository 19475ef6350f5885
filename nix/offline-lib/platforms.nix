# The values of meta.platforms: selections from one list of `cpu-kernel` pairs.
{ lib, ... }:
let
  on = kernel: cpus: map (cpu: "${cpu}-${kernel}") (lib.splitString " " cpus);

  all = builtins.concatLists [
    (on "cygwin" "i686 x86_64")
    (on "darwin" "x86_64 aarch64")
    (on "freebsd" "i686 x86_64 aarch64")
    (on "genode" "aarch64 i686 x86_64")
    (on "solaris" "x86_64")
    (on "ghcjs" "javascript")
    (on "linux" "aarch64 arc armv5tel armv6l armv7a armv7l i686 loongarch64 m68k sh4 microblaze")
    (on "linux" "microblazeel mips mips64 mips64el mipsel powerpc powerpc64 powerpc64le riscv32")
    (on "linux" "riscv64 s390 s390x x86_64")
    (on "mmixware" "mmix")
    (on "netbsd" "aarch64 armv6l armv7a armv7l i686 m68k mipsel powerpc riscv32 riscv64 x86_64")
    (on "none" "aarch64_be aarch64 arm armv6l avr i686 microblaze microblazeel mips mips64")
    (on "none" "msp430 or1k m68k powerpc powerpcle riscv32 riscv64 rx s390 s390x vc4 x86_64")
    (on "openbsd" "i686 x86_64")
    (on "redox" "x86_64")
    (on "wasi" "wasm64 wasm32")
    (on "windows" "aarch64 x86_64 i686")
    (on "uefi" "aarch64 x86_64")
  ];
in
builtins.mapAttrs (_: pattern: builtins.filter (pair: builtins.match pattern pair != null) all) {
  aarch64 = "aarch64.*";
  all = ".*";
  cygwin = ".*-cygwin";
  darwin = ".*-darwin";
  freebsd = ".*-freebsd";
  i686 = "i686-.*";
  illumos = ".*-solaris";
  linux = ".*-linux";
  netbsd = ".*-netbsd";
  none = "";
  openbsd = ".*-openbsd";
  riscv = "riscv.*";
  unix = ".*-(cygwin|darwin|linux|redox|solaris|.*bsd)";
  wasi = ".*-wasi";
  windows = ".*-windows";
  x86 = "(i686|x86_64)-.*";
  x86_64 = "x86_64-.*";
}
