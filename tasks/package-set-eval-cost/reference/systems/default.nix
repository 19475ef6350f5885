{ lib, util }:
with lib;
let
  cpus = import ./cpus.nix;
  splitTags = splitString "+";
  kernels = {
    linux = {
      family = "unix";
      format = "elf";
      libc = "gnu";
      sharedLibrary = "so";
    };
    freebsd = {
      family = "unix";
      format = "elf";
      libc = "bsd";
      sharedLibrary = "so";
    };
    darwin = {
      family = "unix";
      format = "macho";
      libc = "system";
      sharedLibrary = "dylib";
    };
    windows = {
      family = "windows";
      format = "pe";
      libc = "msvc";
      sharedLibrary = "dll";
    };
  };
in
rec {
  # CPU-KERNEL, or CPU-KERNEL-LIBC.
  elaborate = memoFor known (
    system:
    let
      parts = lib.splitString "-" system;
      cpu = cpus.${lib.head parts} // {
        name = lib.head parts;
      };
      kernel = kernels.${lib.elemAt parts 1} // {
        name = lib.elemAt parts 1;
      };
      libc = if lib.length parts > 2 then lib.last parts else kernel.libc;
    in
    {
      inherit
        system
        cpu
        kernel
        libc
        ;
      triple = "${cpu.name}-${
        if kernel.name == "darwin" then "apple" else "unknown"
      }-${kernel.name}-${libc}";
      isStatic = libc == "musl";
      tags = [
        "all"
        system
        cpu.name
        cpu.family
        "${toString cpu.bits}bit"
        "${cpu.endian}-endian"
        kernel.name
        kernel.family
        kernel.format
        libc
      ];
    }
  );

  known = lib.concatMap (
    cpu: map (kernel: "${cpu}-${kernel}") (lib.attrNames kernels ++ [ "linux-musl" ])
  ) (lib.attrNames cpus);

  # A pattern is tags joined by `+`, such as "linux+64bit".
  matchesAny =
    patterns:
    let
      alternatives = map splitTags patterns;
    in
    platform: patterns == [ "all" ] || any (lib.all (tag: lib.elem tag platform.tags)) alternatives;

  expand = memoFor [
    [ "all" ]
    [ "unix" ]
  ] (patterns: lib.catAttrs "system" (filter (matchesAny patterns) (map elaborate known)));
}
