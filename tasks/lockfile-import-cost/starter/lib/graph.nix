# `edges` gives the names that a name leads to. There may be cycles.
{ lib, ... }:
rec {
  # Breadth first, and with the starts.
  reachable =
    edges: starts:
    let
      visit =
        seen: queue:
        if queue == [ ] then
          seen
        else if lib.elem (lib.head queue) seen then
          visit seen (lib.tail queue)
        else
          visit (seen ++ [ (lib.head queue) ]) (lib.tail queue ++ edges (lib.head queue));
    in
    visit [ ] starts;

  # The names that are in a cycle with this one, and itself.
  component =
    edges: name:
    lib.sort lib.lessThan (
      lib.filter (other: lib.elem name (reachable edges [ other ])) (reachable edges [ name ])
    );

  # A shortest path, or null.
  path =
    edges: starts: goal:
    let
      search =
        seen: paths:
        let
          found = lib.filter (path: lib.last path == goal) paths;
          fresh = lib.filter (path: !lib.elem (lib.last path) seen) paths;
        in
        if found != [ ] then
          lib.head found
        else if fresh == [ ] then
          null
        else
          search (seen ++ map lib.last fresh) (
            lib.concatMap (path: map (next: path ++ [ next ]) (edges (lib.last path))) fresh
          );
    in
    search [ ] (map lib.singleton starts);
}
