# Replays the log of the runners' store against each size of disk that we could rent. The paths that
# were used longest ago are collected until the rest fits.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.store) sizes log disks;
  # A use is a hit on every disk that holds all that was used since the last use of that path.
  uses =
    (lib.foldl'
      (state: path: {
        since =
          lib.mapAttrs (
            _: used: if used ? ${path} then used else used // { ${path} = sizes.${path}; }
          ) state.since
          // {
            ${path}.${path} = sizes.${path};
          };
        uses = state.uses ++ [
          {
            size = sizes.${path};
            needs = if state.since ? ${path} then util.sets.sum (lib.attrValues state.since.${path}) else null;
          }
        ];
      })
      {
        since = { };
        uses = [ ];
      }
      log
    ).uses;

  replay =
    disk:
    let
      misses = lib.filter (use: use.needs == null || use.needs > disk) uses;
    in
    {
      hits = lib.length log - lib.length misses;
      fetched = util.sets.sum (lib.catAttrs "size" misses);
    };
in
map (disk: {
  inherit disk;
  inherit (replay disk) hits fetched;
}) disks
