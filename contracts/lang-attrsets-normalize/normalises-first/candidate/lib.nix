{
  allSystems ? [
    "x86_64-linux"
    "aarch64-linux"
    "aarch64-darwin"
  ],
  defaultSystem ? "x86_64-linux",
}:
packages:

with builtins;
let
  complete = mapAttrs (
    _: package:
    {
      version = "unknown";
      systems = allSystems;
      disabled = false;
    }
    // package
  ) packages;
in
rec {
  inherit defaultSystem;
  names = sort lessThan (attrNames complete);
  versions = mapAttrs (_: getAttr "version") complete;
  bySystem = foldl' (
    sofar: system:
    sofar // { ${system} = filter (n: with complete.${n}; elem system systems && !disabled) names; }
  ) { } allSystems;
  defaultPackages = bySystem.${defaultSystem};
}
