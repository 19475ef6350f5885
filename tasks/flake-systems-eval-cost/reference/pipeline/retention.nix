# Replays the log of the runners' store against each size of disk that we could rent. The paths that
# were used longest ago are collected until the rest fits.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.store) sizes log disks;
  # A path is still there if the disk holds it and all that was used since: its `depth`.
  # A stamp is the time of a path's last use, in `tick`s, plus its size. No sum of sizes reaches a tick.
  tick = util.sets.sum (attrValues sizes) + 1;
  uses = imap0 (
    time: path:
    let
      before = if time == 0 then { } else (elemAt uses (time - 1)).stamps;
      since = util.sets.sum (filter (lessThan before.${path}) (attrValues before));
    in
    rec {
      size = sizes.${path};
      stamps = before // {
        ${path} = time * tick + size;
      };
      depth = if before ? ${path} then size + since - since / tick * tick else 1.0e30;
    }
  ) log;
in
map (
  disk:
  let
    missed = filter (use: use.depth > disk) uses;
  in
  {
    inherit disk;
    hits = length log - length missed;
    fetched = util.drv.totalSize missed;
  }
) disks
