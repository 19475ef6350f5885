# For each client of the API server, the most requests that it made within any one window of seconds.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live.requests) window log;
  byClient = builtins.groupBy (entry: entry.client) log;
  clients = lib.attrNames byClient;
  # The window only ever needs to grow by one.
  burst =
    client:
    let
      times = lib.sort lib.lessThan (lib.catAttrs "at" byClient.${client});
    in
    lib.foldl' (
      most: index:
      if lib.elemAt times index - lib.elemAt times (index - most) < window then most + 1 else most
    ) 0 (lib.genList lib.id (lib.length times));
in
lib.genAttrs clients burst
