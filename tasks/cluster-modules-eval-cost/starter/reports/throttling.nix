# For each client of the API server, the most requests that it made within any one window of seconds.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.requests) window log;
  clients = lib.unique (map (entry: entry.client) log);
  burst =
    client:
    util.data.largest (
      map (
        first:
        lib.count (
          entry: entry.client == client && entry.at >= first.at && entry.at < first.at + window
        ) log
      ) (lib.filter (entry: entry.client == client) log)
    );
in
lib.genAttrs clients burst
