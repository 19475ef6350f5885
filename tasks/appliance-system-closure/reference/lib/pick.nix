{ lib, pkgs }:
rec {
  # The keys that `next` leads to from `start`.
  reach =
    next: start:
    map (item: item.key) (
      let
        items = map (key: {
          inherit key;
        });
      in
      builtins.genericClosure {
        startSet = items start;
        operator = item: items (next item.key);
      }
    );

  least = cost: list: lib.head (lib.sortOn cost list);
  field = name: package: package.spec.${name} or [ ];
  names = map (package: package.name);
  named = map (name: pkgs.${name});

  # A package's size, with that of the libraries which a system may not have yet.
  price =
    package:
    lib.foldl' (sum: need: sum + price pkgs.${lib.head (lib.splitString "+" need)}) (
      package.spec.size + 250
    ) (lib.subtractLists [ "libc" "libc+iconv" "zlib" "libssl" ] (field "needs" package));

  # Takes the package with the lowest price for each wanted item that it offers, until none is left.
  cover =
    offers: candidates: wanted:
    let
      gain = package: lib.length (lib.intersectLists (offers package) wanted);
      useful = lib.filter (package: gain package > 0) (lib.attrValues candidates);
      best = least (package: price package / gain package) useful;
    in
    lib.optionals (wanted != [ ]) (
      [ best ] ++ cover offers candidates (lib.subtractLists (offers best) wanted)
    );

  # Drops packages, the dearest first, for as long as the rest still work.
  prune =
    works: candidates:
    lib.foldl' (
      kept: package:
      let
        rest = lib.filter (other: other.name != package.name) kept;
      in
      if works rest then rest else kept
    ) (lib.attrValues candidates) (lib.sortOn (package: -(price package)) (lib.attrValues candidates));

  leadsTo =
    packages:
    let
      steps = lib.groupBy lib.head (lib.concatMap (field "steps") packages);
    in
    format: reach (before: map lib.last steps.${before} or [ ]) [ format ];
}
