{ lib, util }:
rec {
  # All that `roots` lead to, each once, in the order in which a depth-first walk meets them.
  reachable =
    key: next: roots:
    let
      visit =
        seen: node:
        if lib.any (other: key other == key node) seen then
          seen
        else
          lib.foldl' visit (seen ++ [ node ]) (next node);
    in
    lib.foldl' visit [ ] roots;

  # `edges` maps each name to the names that it needs. Each wave needs only earlier waves.
  waves =
    edges:
    let
      from =
        done:
        let
          waiting = lib.subtractLists done (lib.attrNames edges);
          ready = lib.filter (
            name: lib.all (need: lib.elem need done || !(edges ? ${need})) edges.${name}
          ) waiting;
        in
        if ready == [ ] then [ ] else [ ready ] ++ from (done ++ ready);
    in
    from [ ];

  reverse =
    edges:
    lib.mapAttrs (
      name: _: lib.filter (other: lib.elem name edges.${other}) (lib.attrNames edges)
    ) edges;

  # The weight of the heaviest chain that starts at `name`.
  heaviestChain =
    weight: edges: name:
    weight name
    + util.lists.maximum (
      map (heaviestChain weight edges) (lib.filter (need: edges ? ${need}) edges.${name})
    );
}
