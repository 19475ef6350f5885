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
  weight = paths: util.sets.sum (map (path: sizes.${path}) paths);
  collect = disk: paths: if weight paths <= disk then paths else collect disk (lib.init paths);

  replay =
    disk:
    lib.foldl'
      (
        state: path:
        let
          isHit = lib.elem path state.kept;
        in
        {
          kept = collect disk ([ path ] ++ lib.remove path state.kept);
          hits = state.hits + (if isHit then 1 else 0);
          fetched = state.fetched + (if isHit then 0 else sizes.${path});
        }
      )
      {
        kept = [ ];
        hits = 0;
        fetched = 0;
      }
      log;
in
map (disk: {
  inherit disk;
  inherit (replay disk) hits fetched;
}) disks
