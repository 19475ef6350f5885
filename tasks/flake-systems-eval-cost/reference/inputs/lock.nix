# An edge of the lock file is the name of a node, or a path of inputs from the root, which it follows.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.lock) nodes root;
in
rec {
  inherit nodes root;

  resolve =
    edge:
    if lib.isString edge then
      edge
    else
      lib.foldl' (
        node: input: resolve (nodes.${node}.inputs.${input} or (throw "${node} has no input ${input}"))
      ) root edge;

  edgesOf = util.sets.memo (lib.attrNames nodes) (
    node: lib.mapAttrs (_: resolve) (nodes.${node}.inputs or { })
  );

  # The first shortest way from a node to each other, as { key, path }, not going beyond `stop`.
  routes =
    stop: key:
    util.drv.reach
      (
        route:
        if route.key == stop then
          [ ]
        else
          lib.mapAttrsToList (input: key: {
            inherit key;
            path = route.path ++ [ input ];
          }) (edgesOf route.key)
      )
      [
        {
          inherit key;
          path = [ ];
        }
      ];
}
