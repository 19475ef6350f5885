# `edges` gives the names that a name leads to. The graphs have no cycles.
{ lib, ... }:
rec {
  # Each name comes after all that it leads to.
  closure =
    edges: names: lib.unique (lib.concatMap (name: closure edges (edges name) ++ [ name ]) names);

  depth = edges: name: lib.foldl' lib.max 0 (map (next: 1 + depth edges next) (edges name));
}
