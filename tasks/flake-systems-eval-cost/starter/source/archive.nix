# The hash of some files, as a tree. A folder's hash covers the names and hashes of its entries.
{ lib, util, ... }:
let
  leaf = file: "${if file.executable or false then "x" else "r"}:${file.hash}";
  treeOf = lib.foldl' (
    tree: file: lib.recursiveUpdate tree (lib.setAttrByPath (util.paths.split file.path) (leaf file))
  ) { };
  hashTree =
    node:
    if lib.isString node then
      node
    else
      builtins.hashString "sha256" (
        lib.concatStrings (lib.mapAttrsToList (name: entry: "${name}=${hashTree entry};") node)
      );
in
files: lib.substring 0 20 (hashTree (treeOf files))
