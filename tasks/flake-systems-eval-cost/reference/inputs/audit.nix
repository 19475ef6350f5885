{
  lib,
  util,
  site,
  ...
}@context:
with lib;
let
  lock = import ./lock.nix context;
  names = remove lock.root (attrNames lock.nodes);
  from = stop: name: groupBy (route: route.key) (lock.routes stop name);
  routes = from null lock.root;
  used = filter (name: routes ? ${name}) names;
  origin = name: with lock.nodes.${name}.locked; "${owner}/${repo}";
  age = name: (site.now - lock.nodes.${name}.locked.lastModified) / 86400;
  shortest = name: concatStringsSep "/" (head routes.${name}).path;

  countTo =
    name:
    let
      count = util.sets.memo used (
        node: if node == name then 1 else util.sets.sum (map count (attrValues (lock.edgesOf node)))
      );
    in
    count lock.root;

  # What would leave the lock file with a node: all that is reached only through it.
  heldBy = name: subtractLists (attrNames (from name lock.root)) used;

  copies = filterAttrs (_: group: length group > 1) (groupBy origin used);
in
{
  unused = subtractLists used names;
  stale = map (name: "${shortest name} is ${toString (age name)} days old") (
    filter (name: age name > site.staleAfterDays) used
  );
  follows = mapAttrs (
    _: group:
    let
      newest = util.sets.best (name: -age name) group;
    in
    map (name: "${shortest name} could follow ${shortest newest}") (remove newest group)
  ) copies;
  weight = mapAttrs (_: name: {
    brings = length (lock.routes null name) - 1;
    alone = heldBy name;
    routes = countTo name;
  }) (lock.edgesOf lock.root);
}
