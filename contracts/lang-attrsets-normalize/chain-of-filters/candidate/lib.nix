{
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
    builtins.foldl' (names: keep: builtins.filter (name: keep packages.${name}) names)
      (builtins.attrNames packages)
      [
        (p: !(p.disabled or false))
        (p: p ? systems -> builtins.elem system p.systems)
      ];
in
{
  inherit defaultSystem;
  names = builtins.attrNames packages;
  versions = builtins.mapAttrs (_: p: p.version or "unknown") packages;
  bySystem = builtins.mapAttrs (system: _: availableOn system) (builtins.groupBy toString allSystems);
  defaultPackages = availableOn defaultSystem;
}
