# Services are updated after those that they need, on canaries first, and a few hosts at a time.
{
  lib,
  util,
  fleet,
}:
let
  depth = fleet.perName (
    name: lib.foldl' lib.max 0 (map (next: 1 + depth next) (fleet.needNames name))
  );
  stageOf = service: depth service.name;

  batches =
    service:
    let
      hosts = lib.partition (util.selector.matches "tag=canary") (fleet.instancesOf service);
    in
    lib.concatMap (group: util.lists.chunks 3 (map (host: host.name) group)) [
      hosts.right
      hosts.wrong
    ];

  stages = lib.sort lib.lessThan (lib.unique (map stageOf fleet.services));
in
map (
  stage:
  lib.listToAttrs (
    map (service: lib.nameValuePair service.name (batches service)) (
      lib.filter (service: stageOf service == stage) fleet.services
    )
  )
) stages
