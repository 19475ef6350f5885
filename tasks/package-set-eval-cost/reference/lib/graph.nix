{ lib, util }:
with lib;
rec {
  # `edges` maps each name to the names that it needs. Each wave needs only earlier waves.
  waves =
    edges:
    let
      from =
        waiting:
        let
          ready = filter (name: !any (need: waiting ? ${need}) edges.${name}) (attrNames waiting);
        in
        if ready == [ ] then [ ] else [ ready ] ++ from (removeAttrs waiting ready);
    in
    from edges;

  # Maps each name that is needed to the names that need it.
  invert =
    edges:
    zipAttrs (
      attrValues (mapAttrs (name: needs: mapAttrs (_: _: name) (groupBy toString needs)) edges)
    );

  reverse =
    edges:
    let
      users = invert edges;
    in
    mapAttrs (name: _: users.${name} or [ ]) edges;

  # The weight of the heaviest chain that starts at `name`.
  heaviestChain =
    weight: edges:
    fix (
      chains:
      mapAttrs (
        name: needs: weight name + util.lists.maximum (map (need: chains.${need} or 0) needs)
      ) edges
    );
}
