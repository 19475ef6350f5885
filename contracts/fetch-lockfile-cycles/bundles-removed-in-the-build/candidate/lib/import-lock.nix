{
  lib,
  fetchModule,
  buildModule,
  mirror,
}@defaults:

{
  lock,
  mirror ? defaults.mirror,
  fixups ? { },
}:
let
  entries = import ./read-lock.nix { inherit lib lock; };

  own = lib.mapAttrs (key: entry: {
    inherit (entry) name version;
    src = fetchModule mirror entries key;
    fixup = fixups.${entry.name} or "";
  }) entries;

  closure =
    start: next:
    map (item: item.key) (
      builtins.genericClosure {
        startSet = [ { key = start; } ];
        operator = item: map (key: { inherit key; }) (next item.key);
      }
    );
  targets = key: lib.attrValues entries.${key}.edges;

  # Two entries are copies if no chain of imports tells them apart.
  alike = a: b: own.${a} == own.${b} && lib.attrNames entries.${a}.edges == lib.attrNames entries.${b}.edges;
  inStep = lib.zipListsWith (a: b: [ a b ]);
  both = f: pair: f (lib.head pair) (lib.last pair);
  same = a: b: a == b || alike a b && lib.all (both alike) (closure [ a b ] (both (x: y: inStep (targets x) (targets y))));

  # What an entry can reach, in an order that only the names of dependencies decide.
  reach = lib.mapAttrs (key: _: closure key targets) entries;
  withoutCopies = lib.foldl' (kept: key: kept ++ lib.optional (!lib.any (same key) kept) key) [ ];
  cycleOf = lib.mapAttrs (key: keys: withoutCopies (lib.filter (other: lib.any (same key) reach.${other}) keys)) reach;

  # The modules of an entry's cycle, numbered from that entry. No key of the lock appears in it.
  layoutFrom = lib.mapAttrs (
    _: members:
    map (
      key:
      own.${key}
      // {
        dependencies = lib.mapAttrs (
          _: target: if lib.any (same target) members then "$out/${place members target}" else modules.${target}
        ) entries.${key}.edges;
      }
    ) members
  ) cycleOf;
  place = members: key: toString (lib.lists.findFirstIndex (same key) null members);

  # Every member has to settle on one layout, wherever npm has put them.
  rank = lib.mapAttrs (_: builtins.toJSON) layoutFrom;
  leaderOf = key: lib.head (lib.sortOn (member: rank.${member}) cycleOf.${key});
  built = lib.mapAttrs (_: buildModule) layoutFrom;

  modules = lib.mapAttrs (key: _: "${built.${leaderOf key}}/${place cycleOf.${leaderOf key} key}") entries;
in
modules
