# The hash of some files, as a tree. A folder's hash covers the names and hashes of its entries.
{ lib, util, ... }:
with lib;
let
  hashTree =
    nodes:
    if nodes != [ ] && isString (head nodes) then
      last nodes
    else
      hashString "sha256" (
        concatStrings (attrValues (zipAttrsWith (name: entry: "${name}=${hashTree entry};") nodes))
      );
in
files: substring 0 20 (hashTree (catAttrs "tree" files))
