# What `npm ci --omit=dev` unpacks and links on a platform.
{
  lib,
  util,
  tree,
}:
platform:
with lib;
let
  inherit (tree) nodes;

  # As in `[ "linux" ]` or `[ "!win32" ]`.
  allows =
    value: list:
    list == [ ]
    || !lib.elem "!${value}" list && (lib.elem value list || lib.all (lib.hasPrefix "!") list);
  isSupported =
    path:
    allows platform.node.os nodes.${path}.os or [ ]
    && allows platform.node.cpu nodes.${path}.cpu or [ ];

  wanted =
    path:
    lib.catAttrs "to" (
      lib.filter (
        edge: edge.to != null && edge.kind != "devDependencies" && isSupported edge.to
      ) nodes.${path}.edges
    );
  reachable = util.graph.within nodes wanted;
  installed = util.lists.sorted (reachable [ "" ]);

  children = groupBy (other: nodes.${other}.parent) (remove "" installed);

  # Where two packages have a program of one name, the first keeps it.
  programs =
    path:
    lib.foldl' (
      links: child:
      lib.mapAttrs (_: file: "../${nodes.${child}.folder}/${file}") nodes.${child}.bin or { } // links
    ) { } children.${path} or [ ];

  # Install scripts run after those of the packages below them.
  scripted = lib.filter (path: nodes.${path}.hasInstallScript or false) installed;
  rank = path: lib.length (reachable [ path ]);
in
{
  unpack = lib.remove "" installed;
  bin = lib.filterAttrs (_: links: links != { }) (lib.genAttrs installed programs);
  scripts = sortOn rank scripted;
}
