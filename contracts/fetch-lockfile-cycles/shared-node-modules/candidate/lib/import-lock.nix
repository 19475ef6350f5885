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

  # What an entry can reach, in an order that only the names of dependencies decide.
  reach = lib.mapAttrs (
    key: _:
    map (item: item.key) (
      builtins.genericClosure {
        startSet = [ { inherit key; } ];
        operator = item: map (key: { inherit key; }) (lib.attrValues entries.${item.key}.edges);
      }
    )
  ) entries;
  cycleOf = lib.mapAttrs (key: lib.filter (other: lib.elem key reach.${other})) reach;

  # The modules of an entry's cycle, numbered from that entry. No key of the lock appears in it.
  layoutFrom = lib.mapAttrs (
    _: members:
    map (key: {
      inherit (entries.${key}) name version;
      src = fetchModule mirror entries.${key};
      fixup = fixups.${entries.${key}.name} or "";
      dependencies = lib.mapAttrs (
        _: target: if lib.elem target members then "$out/${place members target}" else modules.${target}
      ) entries.${key}.edges;
    }) members
  ) cycleOf;
  place = members: key: toString (lib.lists.findFirstIndex (member: member == key) null members);

  # Every member has to settle on one layout, wherever npm has put them.
  rank = lib.mapAttrs (_: builtins.toJSON) layoutFrom;
  leaderOf = key: lib.head (lib.sortOn (member: rank.${member}) (lib.sort lib.lessThan cycleOf.${key}));
  built = lib.mapAttrs (_: buildModule) layoutFrom;

  modules = lib.mapAttrs (key: _: "${built.${leaderOf key}}/${place cycleOf.${leaderOf key} key}") entries;
in
modules
