{
  lib,
  util,
  tree,
}:
with lib;
let
  inherit (tree) nodes;

  # An alias is written `npm:name@range`.
  rangeOf = edge: lib.last (util.text.split "@" edge.range);

  ofEdge =
    edge:
    if edge.to == null then
      lib.optional (edge.kind != "optionalDependencies") "${edge.name} is missing"
    else
      lib.optional (
        !util.ranges.npm (rangeOf edge) nodes.${edge.to}.version
      ) "${edge.name} ${nodes.${edge.to}.version} is not ${edge.range}";

  needed = concatMap tree.needs (attrNames nodes);

  ofNode =
    path: node:
    map (message: "${tree.idOf path}: ${message}") (
      lib.concatMap ofEdge node.edges
      ++ lib.optional (!util.ranges.npm node.engines.node or "*" "22.11.0") "does not run on our Node"
      ++ lib.optionals (path != "") (
        lib.optional (!util.hashes.isIntegrity node.integrity or "") "has no valid integrity"
        ++ lib.optional (!elem path needed) "is extraneous"
      )
    );
in
lib.concatLists (lib.mapAttrsToList ofNode nodes)
