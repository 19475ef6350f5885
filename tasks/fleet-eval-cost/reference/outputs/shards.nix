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
      size = lib.length ring;
      search =
        low: high:
        let
          middle = (low + high) / 2;
        in
        if low == high then
          low
        else if (lib.elemAt ring middle).position < position then
          search (middle + 1) high
        else
          search low middle;
      start = search 0 size;
      at = step: lib.elemAt ring (lib.mod (start + step) size);
      primary = at 0;
      next =
        step:
        if step == size then
          [ ]
        else if (at step).site != primary.site then
          [ (at step) ]
        else
          next (step + 1);
      elsewhere = next 1;
    in
    lib.catAttrs "name" ([ primary ] ++ lib.take 1 elsewhere);
in
lib.optionals (ring != [ ]) (lib.genList holders shards)
