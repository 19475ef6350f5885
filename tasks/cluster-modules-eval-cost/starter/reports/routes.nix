# Which service answers each of our probes. An exact host beats a wildcard, which stands for one label.
# Then the longest path wins, then an exact one, and then the first.
{
  lib,
  util,
  site,
  inventory,
  ...
}:
let
  segments = path: lib.remove "" (lib.splitString "/" path);
  routes = lib.concatMap (
    ingress:
    lib.concatMap (
      rule:
      map (entry: {
        inherit (rule) host;
        inherit (entry) path;
        isExact = entry.pathType == "Exact";
        service = "${ingress.metadata.namespace}/${entry.backend.service.name}";
      }) rule.http.paths
    ) ingress.spec.rules
  ) (inventory.ofKind "Ingress");

  hostMatches =
    route: host:
    route.host == host
    || lib.splitString "." route.host == [ "*" ] ++ lib.tail (lib.splitString "." host);
  pathMatches =
    route: path:
    if route.isExact then
      route.path == path
    else
      lib.take (lib.length (segments route.path)) (segments path) == segments route.path;
  candidates =
    probe: lib.filter (route: hostMatches route probe.host && pathMatches route probe.path) routes;
  rank = route: [
    (if lib.hasPrefix "*" route.host then 1 else 0)
    (-lib.length (segments route.path))
    (if route.isExact then 0 else 1)
  ];
in
map (
  probe:
  let
    found = candidates probe;
  in
  if found == [ ] then null else (util.data.least rank found).service
) site.live.probes
