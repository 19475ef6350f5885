# The runs of node ports that no team has reserved, and those that several have.
{ lib, site, ... }:
with lib;
let
  inherit (site.live.nodePorts) first last reservations;
  holders =
    port:
    lib.length (
      lib.unique (
        map (entry: entry.team) (lib.filter (entry: entry.from <= port && port <= entry.to) reservations)
      )
    );

  runs =
    wanted:
    let
      holds = port: first <= port && port <= last && wanted (holders port);
      edges = filter (port: holds port != holds (port - 1)) cuts;
    in
    genList (index: {
      from = elemAt edges (2 * index);
      to = elemAt edges (2 * index + 1) - 1;
    }) (length edges / 2);
  cuts = sort lessThan (
    unique (
      [
        first
        (last + 1)
      ]
      ++ concatMap (entry: [
        entry.from
        (entry.to + 1)
      ]) reservations
    )
  );
  show = map (run: "${toString run.from}-${toString run.to}");
in
{
  free = show (runs (count: count == 0));
  contested = show (runs (count: count > 1));
}
