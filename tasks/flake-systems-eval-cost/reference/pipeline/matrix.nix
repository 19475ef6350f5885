{ lib, util, ... }:
with lib;
let
  product =
    axes:
    foldl' (rows: axis: concatMap (row: map (value: row // { ${axis} = value; }) axes.${axis}) rows) [
      { }
    ] (attrNames axes);

  # An entry extends every original row whose axes it agrees with. If there is none, it is a new row.
  include =
    axes: state: entry:
    let
      pattern = intersectAttrs axes entry;
      fits = row: intersectAttrs pattern row == pattern;
    in
    if any fits state.original then
      state // { original = map (row: if fits row then row // entry else row) state.original; }
    else
      state // { added = state.added ++ [ entry ]; };
in
{
  expand =
    workflow:
    let
      original = filter (row: !any (pattern: intersectAttrs pattern row == pattern) workflow.exclude) (
        product workflow.axes
      );
      final = foldl' (include workflow.axes) {
        inherit original;
        added = [ ];
      } workflow.include;
    in
    final.original ++ final.added;

  label = row: concatStringsSep ", " (mapAttrsToList (key: value: "${key}=${value}") row);
}
