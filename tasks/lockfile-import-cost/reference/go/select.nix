# Minimal version selection: of each module, the highest version that anything reachable asks for.
# The main module is the one without a version.
{
  lib,
  util,
  edges,
}:
with lib;
rec {
  pathOf = module: lib.head (builtins.split "@" module);
  versionOf = module: lib.last (builtins.split "@" module);

  requires = module: map lib.last bySource.${module} or [ ];
  bySource = groupBy lib.head edges;

  direct = map lib.last (lib.filter (edge: pathOf (lib.head edge) == lib.head edge) edges);
  visited = util.graph.reachable requires direct;

  selected = mapAttrs (
    _: modules: "v${util.semver.newest (map (module: lib.removePrefix "v" (versionOf module)) modules)}"
  ) (groupBy pathOf visited);
}
