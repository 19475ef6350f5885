# Each host gets the first window in which no other instance of its stateful services is down.
{
  lib,
  util,
  fleet,
}:
let
  statefulOn =
    host: lib.catAttrs "name" (lib.filter (service: service.state != null) (fleet.servicesOn host));
  clash = a: b: a.region == b.region && util.lists.overlap a.stateful b.stateful;

  place =
    windows: host:
    let
      free = lib.filter (window: !lib.any (clash host) windows.${window}) (lib.attrNames windows);
      window =
        if free == [ ] then lib.fixedWidthNumber 3 (lib.length (lib.attrNames windows)) else lib.head free;
    in
    windows // { ${window} = windows.${window} or [ ] ++ [ host ]; };
in
lib.mapAttrs (_: lib.catAttrs "name") (
  lib.foldl' place { } (map (host: host // { stateful = statefulOn host; }) fleet.hosts)
)
