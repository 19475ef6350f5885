{
  lib,
  util,
  site,
  ...
}@context:
let
  lock = import ./lock.nix context;
  names = lib.remove lock.root (lib.attrNames lock.nodes);
  used = lib.filter (name: lock.routesTo name != [ ]) names;
  origin = name: with lock.nodes.${name}.locked; "${owner}/${repo}";
  age = name: (site.now - lock.nodes.${name}.locked.lastModified) / 86400;
  shortest =
    name:
    lib.concatStringsSep "/" (util.sets.best (route: -lib.length route.path) (lock.routesTo name)).path;

  below =
    name:
    util.sets.sorted (
      lib.concatMap (next: [ next ] ++ below next) (lib.attrValues (lock.edgesOf name))
    );

  # What would leave the lock file with a node: all that is reached only through it.
  heldBy =
    name:
    lib.filter (
      other:
      other != name
      && lib.all (
        route:
        lib.any (depth: lock.resolve (lib.take depth route.path) == name) (
          lib.range 1 (lib.length route.path)
        )
      ) (lock.routesTo other)
    ) used;

  copies = lib.filterAttrs (_: group: lib.length group > 1) (lib.groupBy origin used);
in
{
  unused = lib.subtractLists used names;
  stale = map (name: "${shortest name} is ${toString (age name)} days old") (
    lib.filter (name: age name > site.staleAfterDays) used
  );
  follows = lib.mapAttrs (
    _: group:
    let
      newest = util.sets.best (name: -age name) group;
    in
    map (name: "${shortest name} could follow ${shortest newest}") (lib.remove newest group)
  ) copies;
  weight = lib.mapAttrs (_: name: {
    brings = lib.length (below name);
    alone = heldBy name;
    routes = lib.length (lock.routesTo name);
  }) (lock.edgesOf lock.root);
}
