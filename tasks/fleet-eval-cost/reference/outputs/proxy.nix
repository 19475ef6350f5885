# The public routes, longest path first, and the pools behind them.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory) endpoints;
  parts = util.lists.memo (lib.catAttrs "path" endpoints) (
    path: lib.remove "" (util.text.split "/" path)
  );
  segments = endpoint: parts endpoint.path;

  # A route without a timeout has that of the nearest route above it.

  timeoutOf =
    endpoint:
    let
      above = lib.filter (
        other:
        other ? timeout && lib.take (lib.length (segments other)) (segments endpoint) == segments other
      ) endpoints;
      nearest = lib.sort (a: b: lib.length (segments a) > lib.length (segments b)) above;
    in
    if nearest == [ ] then 30 else (lib.head nearest).timeout;

  location =
    endpoint:
    "location ${endpoint.path} { proxy_pass http://${endpoint.pool}; proxy_read_timeout ${toString (timeoutOf endpoint)}s; }";

  pool =
    name: weights:
    let
      divisor = util.numbers.commonDivisor (lib.attrValues weights);
      servers = lib.mapAttrsToList (
        site: weight: "server ${name}.${site} weight=${toString (weight / divisor)};"
      ) weights;
    in
    "upstream ${name} { ${toString servers} }";
in
util.text.lines (
  lib.mapAttrsToList pool fleet.inventory.pools
  ++ map location (lib.sort (a: b: lib.stringLength a.path > lib.stringLength b.path) endpoints)
)
