# An edge of the lock file is the name of a node, or a path of inputs from the root, which it follows.
{ lib, site, ... }:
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

  edgesOf = node: lib.mapAttrs (_: resolve) (nodes.${node}.inputs or { });

  # Every way from the root to a node, as { path, node }.
  routes =
    _:
    let
      from =
        path: node:
        lib.concatLists (
          lib.mapAttrsToList (
            input: next:
            [
              {
                path = path ++ [ input ];
                node = next;
              }
            ]
            ++ from (path ++ [ input ]) next
          ) (edgesOf node)
        );
    in
    from [ ] root;

  routesTo = node: lib.filter (route: route.node == node) (routes { });
}
