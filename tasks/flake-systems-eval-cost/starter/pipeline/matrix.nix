{ lib, util, ... }:
let
  inherit (util.sets) matches;

  product =
    axes:
    lib.foldl' (
      rows: axis: lib.concatMap (row: map (value: row // { ${axis} = value; }) axes.${axis}) rows
    ) [ { } ] (lib.attrNames axes);

  # An entry extends every original row whose axes it agrees with. If there is none, it is a new row.
  include =
    axes: state: entry:
    let
      fits = row: matches (lib.filterAttrs (key: _: axes ? ${key}) entry) row;
    in
    if lib.any fits state.original then
      state // { original = map (row: if fits row then row // entry else row) state.original; }
    else
      state // { added = state.added ++ [ entry ]; };
in
{
  expand =
    workflow:
    let
      original = lib.filter (row: !lib.any (pattern: matches pattern row) workflow.exclude) (
        product workflow.axes
      );
      final = lib.foldl' (include workflow.axes) {
        inherit original;
        added = [ ];
      } workflow.include;
    in
    final.original ++ final.added;

  label = row: lib.concatStringsSep ", " (lib.mapAttrsToList (key: value: "${key}=${value}") row);
}
