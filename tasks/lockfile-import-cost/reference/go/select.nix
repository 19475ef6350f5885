# Minimal version selection: of each module, the highest version that anything reachable asks for.
# The main module is the one without a version.
{
  lib,
  util,
  edges,
}:
rec {
  pathOf = module: lib.head (util.text.split "@" module);
  versionOf = module: lib.last (util.text.split "@" module);

  byModule = lib.groupBy lib.head edges;
  requires = module: map lib.last byModule.${module} or [ ];

  direct = map lib.last (lib.filter (edge: pathOf (lib.head edge) == lib.head edge) edges);
  visited = util.graph.reachable requires direct;

  selected = lib.flip lib.mapAttrs (lib.groupBy pathOf visited) (
    _: modules: "v${util.semver.newest (map (module: lib.removePrefix "v" (versionOf module)) modules)}"
  );
}
