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

  size = lib.length ring;
  at = lib.elemAt (ring ++ ring);

  holders =
    shard:
    let
      position = builtins.hashString "md5" "shard-${toString shard}";
      search =
        low: high:
        let
          middle = (low + high) / 2;
        in
        if low == high then
          low
        else if (at middle).position < position then
          search (middle + 1) high
        else
          search low middle;
      start = search 0 size;
      primary = at start;
      elsewhere =
        index:
        if index == start + size then
          [ ]
        else if (at index).site != primary.site then
          [ (at index).name ]
        else
          elsewhere (index + 1);
    in
    [ primary.name ] ++ elsewhere start;
in
lib.optionals (ring != [ ]) (lib.genList holders shards)
