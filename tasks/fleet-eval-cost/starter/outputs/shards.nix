# Consistent hashing: a shard is held by the next two cache hosts on the ring, at different sites.
{
  lib,
  util,
  fleet,
}:
let
  inherit (fleet.inventory.cache) shards pointsPerHost;

  ring = lib.sort (a: b: a.position < b.position) (
    lib.concatMap (
      host:
      lib.genList (index: {
        inherit (host) name site;
        position = builtins.hashString "md5" "${host.name}#${toString index}";
      }) pointsPerHost
    ) (fleet.select "role=cache")
  );

  holders =
    shard:
    let
      position = builtins.hashString "md5" "shard-${toString shard}";
      onward =
        lib.filter (point: point.position >= position) ring
        ++ lib.filter (point: point.position < position) ring;
      primary = lib.head onward;
      elsewhere = lib.filter (point: point.site != primary.site) onward;
    in
    lib.catAttrs "name" ([ primary ] ++ lib.take 1 elsewhere);
in
lib.optionals (ring != [ ]) (lib.genList holders shards)
