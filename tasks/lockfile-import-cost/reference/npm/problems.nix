{
  lib,
  util,
  tree,
}:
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

  needed = lib.catAttrs "to" (lib.concatMap (node: node.edges) (lib.attrValues nodes));
  isNeeded = path: lib.elem path needed;

  engines = lib.mapAttrs (range: _: util.ranges.npm range "22.11.0") (
    lib.groupBy (node: node.engines.node or "*") (lib.attrValues nodes)
  );
  ofNode =
    path: node:
    map (message: "${tree.idOf path}: ${message}") (
      lib.concatMap ofEdge node.edges
      ++ lib.optional (!engines.${node.engines.node or "*"}) "does not run on our Node"
      ++ lib.optionals (path != "") (
        lib.optional (!util.hashes.isIntegrity node.integrity or "") "has no valid integrity"
        ++ lib.optional (!isNeeded path) "is extraneous"
      )
    );
in
lib.concatLists (lib.mapAttrsToList ofNode nodes)
