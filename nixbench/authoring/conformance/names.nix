# Computes nix/offline-lib/names.json from the pinned lib. docs/libs.md has the command.
{ libPath }:
let
  lib = import libPath;

  # Sets that are plain data, and names that cannot be forced without nixpkgs or flakes.
  notNamespaces = [
    "flakeRefToString"
    "licensesSpdx"
    "maintainers"
    "mergeAttrBy"
    "parseFlakeRef"
    "teams"
  ];
  namespaces = lib.mapAttrs (_: lib.attrNames) (
    lib.filterAttrs (_: lib.isAttrs) (removeAttrs lib notNamespaces)
  );

  # Of several namespaces that have a name, the earliest here is the one at the top level.
  exporters = lib.splitString " " (
    "trivial fixedPoints attrsets lists strings stringsWithDeps customisation derivations meta "
    + "debug filesystem sources options modules asserts misc versions flakes types generators"
  );
  exceptions = {
    hasPrefix = "strings";
    removePrefix = "strings";
  };

  origin =
    name: _:
    if namespaces ? ${name} then
      null
    else
      exceptions.${name} or (lib.findFirst (space: lib.elem name namespaces.${space}) null exporters);
in
{
  inherit namespaces;
  topLevel = lib.mapAttrs origin lib;
}
