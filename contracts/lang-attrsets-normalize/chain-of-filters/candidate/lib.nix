{
  lib,
  allSystems ? [
    "x86_64-linux"
    "aarch64-linux"
    "aarch64-darwin"
  ],
  defaultSystem ? "x86_64-linux",
}:
packages:

let
  availableOn =
    system:
    lib.pipe packages [
      (lib.filterAttrs (_: p: !(p.disabled or false)))
      (lib.filterAttrs (_: p: p ? systems -> lib.elem system p.systems))
      lib.attrNames
    ];
in
{
  inherit defaultSystem;
  names = lib.attrNames packages;
  versions = lib.mapAttrs (_: lib.attrByPath [ "version" ] "unknown") packages;
  bySystem = lib.genAttrs allSystems availableOn;
  defaultPackages = availableOn defaultSystem;
}
