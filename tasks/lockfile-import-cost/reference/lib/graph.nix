# `edges` gives the names that a name leads to. There may be cycles.
{ lib, ... }:
with lib;
rec {
  # Breadth first, and with the starts.
  reachable = edges: starts: catAttrs "key" (search edges starts);

  # A shortest path to each name that can be reached.
  paths = edges: starts: listToAttrs (search edges starts);

  search =
    edges: starts:
    let
      extend =
        path:
        map (key: {
          inherit key;
          name = key;
          value = path ++ [ key ];
        });
    in
    genericClosure {
      startSet = extend [ ] starts;
      operator = node: extend node.value (edges node.key);
    };

  # For many searches among the names of one set. Breadth first, and with the starts.
  within =
    set: edges:
    let
      nodesOf = map (key: nodes.${key});
      nodes = mapAttrs (key: _: {
        inherit key;
        next = nodesOf (edges key);
      }) set;
    in
    starts:
    catAttrs "key" (genericClosure {
      startSet = nodesOf starts;
      operator = node: node.next;
    });
}
