# For each client of the API server, the most requests that it made within any one window of seconds.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live.requests) window log;
  burst =
    entries:
    let
      times = sort lessThan (catAttrs "at" entries);
    in
    foldl' (
      most: last: if elemAt times last - elemAt times (last - most) < window then most + 1 else most
    ) 0 (genList id (length times));
in
mapAttrs (_: burst) (groupBy (entry: entry.client) log)
