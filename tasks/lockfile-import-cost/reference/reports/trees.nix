# Each project's dependencies as a tree. A package that was shown before is marked (*).
{
  lib,
  util,
  byId,
  ...
}:
with lib;
let
  walk =
    indent: rows: id:
    let
      isRepeat = elem id (catAttrs "id" rows);
      row = {
        inherit id;
        text = indent + byId.${id}.name + lib.optionalString isRepeat " (*)";
      };
    in
    lib.foldl' (walk (indent + "| ")) (rows ++ [ row ]) (
      lib.optionals (!isRepeat) byId.${id}.dependencies
    );

  draw =
    id: _:
    let
      rows = walk "" [ ] id;
      spaces = lib.strings.replicate width " ";
      width = util.lists.maximum (map (row: lib.stringLength row.text) rows);
    in
    util.text.unlines (
      map (row: "${substring 0 width (row.text + spaces)} ${byId.${row.id}.version}") rows
    );
in
lib.mapAttrs draw (lib.filterAttrs (_: package: package.isRoot) byId)
