# `edges` gives the names that a name leads to. The graphs have no cycles.
{ lib, ... }:
rec {
  # Each name comes after all that it leads to.
  closure =
    edges: names: lib.unique (lib.concatMap (name: closure edges (edges name) ++ [ name ]) names);
}
