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

  cuts = lib.sort lib.lessThan (
    lib.filter (port: port >= first && port <= last + 1) (
      lib.unique (
        [
          first
          (last + 1)
        ]
        ++ lib.concatMap (entry: [
          entry.from
          (entry.to + 1)
        ]) reservations
      )
    )
  );
  pieces = lib.zipListsWith (from: next: {
    inherit from;
    to = next - 1;
    count = holders from;
  }) cuts (lib.tail cuts);
  runs =
    wanted:
    lib.foldl' (
      found: piece:
      if found != [ ] && (lib.last found).to == piece.from - 1 then
        lib.init found ++ [ (lib.last found // { inherit (piece) to; }) ]
      else
        found ++ [ piece ]
    ) [ ] (lib.filter (piece: wanted piece.count) pieces);
  show = map (run: "${toString run.from}-${toString run.to}");
in
{
  free = show (runs (count: count == 0));
  contested = show (runs (count: count > 1));
}
