# Lists and attribute sets.
{
  lib,
  draw,
  data,
  own,
}:
let
  inherit (lib) attrsets lists;
  inherit (draw)
    at
    attempt
    below
    several
    ;
  inherit (data)
    record
    scalar
    tree
    version
    word
    ;
  times = count: several (at own count) count;

  trees = times 16 (draw: _: tree draw 2);
  numbers = times 30 (draw: _: several draw 40 (draw: _: below draw 30));
  hosts = times 160 (
    draw: n: {
      name = "${word draw}${toString (below draw 120)}";
      rack = below (draw / 7) 9;
      load = n;
    }
  );
  paths = times 100 (draw: n: several draw (1 + below n 4) (draw: _: "k${toString (below draw 3)}"));
  keyed =
    builtins.foldl'
      (set: _: {
        k0 = set;
        k1 = set;
        k2 = 1;
      })
      0
      [
        1
        2
        3
      ];
  # The edges of the last graph form a cycle.
  order =
    draw: n:
    lib.toposort (a: b: a != b && (below b a == 0 || n == 5 && a == 24 && b == 2)) (
      shuffled draw (lib.range 2 25)
    );
  shuffled = draw.shuffle;
in
{
  merged = map (
    tree:
    builtins.foldl' lib.recursiveUpdate tree [
      (builtins.head trees)
      tree
      { extra.a = 1; }
      tree
    ]
  ) trees;
  pruned = map (lib.filterAttrsRecursive (_: value: value != false && value != "")) trees;
  labelled = map (lib.mapAttrsRecursive (path: _: builtins.length path)) trees;
  leaves = map (attrsets.mapAttrsToListRecursive (path: _: lib.showAttrPath path)) (lib.take 8 trees);
  collected = map (lib.collect builtins.isString) trees;
  renamed = map (lib.concatMapAttrs (
    name: value: {
      ${name} = 1;
      "old-${name}" = 2;
      shared = name;
    }
  )) trees;
  matching = map (host: lib.count (lib.matchAttrs { inherit (host) rack; }) hosts) (lib.take 8 hosts);
  columns = lib.foldAttrs (value: others: [ value ] ++ others) [ ] (hosts ++ hosts ++ hosts);
  byName = attrsets.mergeAttrsList (
    map (host: lib.genAttrs [ host.name "last" ] (_: host.load)) hosts
  );
  loadByRack = lists.groupBy' (sum: host: sum + host.load) 0 (host: toString host.rack) (
    hosts ++ hosts
  );
  lookups = map (path: [
    (lib.hasAttrByPath path keyed)
    (builtins.isInt (lib.attrByPath path null keyed))
    (attrsets.longestValidPathPrefix path keyed)
    (lib.setAttrByPath path 1)
  ]) (paths ++ paths);
  updated = times 10 (
    draw: n:
    attempt (
      attrsets.updateManyAttrsByPath (several draw 8 (
        draw: _: {
          path = [
            "k0"
            "k${toString (below draw 2)}"
            (word draw)
          ]
          ++ lib.optionals (n == 3) [ "x" ];
          update = _: n;
        }
      )) keyed
    )
  );
  matrix = lib.mapCartesianProduct (
    {
      a,
      b,
      c,
      d,
    }:
    a + b + c + d
  ) (lib.genAttrs [ "a" "b" "c" "d" ] (_: lib.range 1 6));
  disjoint = map (tree: attempt (attrsets.unionOfDisjoint tree (builtins.head trees))) (
    lib.take 3 trees
  );

  distinct = map (list: [
    (lib.unique list)
    (lib.allUnique list)
  ]) numbers;
  found = map (list: [
    (lib.findFirst (n: n > 24) null list)
    (lists.findFirstIndex (n: n == 3) null list)
    (lib.findSingle (n: n == 7) "none" "many" list)
  ]) numbers;
  slices = map (list: [
    (lib.take 5 (lib.drop 3 list))
    (lib.last list)
    (lib.init list)
    (lists.takeEnd 4 list)
    (lib.reverseList list)
    (attempt (lib.last (lib.drop (20 + builtins.head list) list)))
  ]) numbers;
  prefixes = map (list: lists.commonPrefix list (lib.take 9 list ++ list)) numbers;
  flat = map (
    list:
    lib.flatten [
      list
      [
        [ list ]
        1
      ]
      [ ]
    ]
  ) numbers;
  folded = map (list: [
    (lib.foldr (n: sum: n - sum) 0 list)
    (lib.foldl (sum: n: n - sum) 0 list)
  ]) numbers;
  compared = map (list: lists.compareLists lib.compare list (lib.init list ++ [ 15 ])) numbers;
  sorted = map (host: host.load) (lib.sortOn (host: host.name) hosts);
  naturally = lib.naturalSort (times 70 (draw: _: "${word (below draw 3)}-${version draw}"));
  ordered = times 6 order;
}
