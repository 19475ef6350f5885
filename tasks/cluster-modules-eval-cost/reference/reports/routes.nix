# Which service answers each of our probes. An exact host beats a wildcard, which stands for one label.
# Then the longest path wins, then an exact one, and then the first.
{
  lib,
  util,
  site,
  inventory,
  ...
}:
with lib;
let
  segments = path: lib.remove "" (lib.splitString "/" path);
  routes = lib.concatMap (
    ingress:
    lib.concatMap (
      rule:
      map (entry: {
        inherit (rule) host;
        inherit (entry) path;
        parts = segments entry.path;
        labels = splitString "." rule.host;
        isExact = entry.pathType == "Exact";
        service = "${ingress.metadata.namespace}/${entry.backend.service.name}";
      }) rule.http.paths
    ) ingress.spec.rules
  ) (inventory.ofKind "Ingress");

  candidates =
    probe:
    let
      wildcard = [ "*" ] ++ lib.tail (lib.splitString "." probe.host);
      parts = segments probe.path;
    in
    filter (
      route:
      (route.host == probe.host || route.labels == wildcard)
      && (
        if route.isExact then route.path == probe.path else take (length route.parts) parts == route.parts
      )
    ) routes;
  rank = route: [
    (if lib.hasPrefix "*" route.host then 1 else 0)
    (-lib.length route.parts)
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
