# Each project's dependencies as a tree. A package that was shown before is marked (*).
{
  lib,
  util,
  byId,
  ...
}:
let
  walk =
    depth: rows: id:
    let
      isRepeat = lib.elem id (lib.catAttrs "id" rows);
      row = {
        inherit id;
        text = lib.strings.replicate depth "| " + byId.${id}.name + lib.optionalString isRepeat " (*)";
      };
    in
    lib.foldl' (walk (depth + 1)) (rows ++ [ row ]) (lib.optionals (!isRepeat) byId.${id}.dependencies);

  draw =
    id: _:
    let
      rows = walk 0 [ ] id;
      width = util.lists.maximum (map (row: lib.stringLength row.text) rows);
    in
    util.text.unlines (
      map (row: "${util.text.padRight width row.text} ${byId.${row.id}.version}") rows
    );
in
lib.mapAttrs draw (lib.filterAttrs (_: package: package.isRoot) byId)
