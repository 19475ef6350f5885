# The runs of node ports that no team has reserved, and those that several have.
{ lib, site, ... }:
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
    lib.foldl' (
      found: port:
      if found != [ ] && (lib.last found).to == port - 1 then
        lib.init found ++ [ (lib.last found // { to = port; }) ]
      else
        found
        ++ [
          {
            from = port;
            to = port;
          }
        ]
    ) [ ] (lib.filter (port: wanted (holders port)) (lib.range first last));
  show = map (run: "${toString run.from}-${toString run.to}");
in
{
  free = show (runs (count: count == 0));
  contested = show (runs (count: count > 1));
}
