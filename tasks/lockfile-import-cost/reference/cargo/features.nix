# Unifies features over the workspace. A fact is `{ id, item }`, where the item is anything that a
# feature may list: `std`, `dep:log`, `log/std` or `log?/std`. The empty item says that a crate is used.
{
  lib,
  util,
  lock,
  edges,
}:
with lib;
let
  fact = id: item: {
    inherit id item;
    key = "${id} ${item}";
  };

  use =
    edge: map (fact edge.to) ([ "" ] ++ lib.optional edge.default_features "default" ++ edge.features);
  isOn =
    facts: id: edge:
    !edge.optional || lib.elem (fact id "dep:${edge.name}") facts;

  implied =
    facts:
    {
      id,
      item,
      key,
    }:
    let
      named = name: lib.filter (edge: edge.name == name) edges.${id};
      forwarded = builtins.match "([^?/]+)([?]?)/(.*)" item;
      name = lib.head forwarded;
      forward = map (edge: fact edge.to (lib.last forwarded));
    in
    if item == "" then
      lib.concatMap use (lib.filter (edge: !edge.optional) edges.${id})
    else if substring 0 4 item == "dep:" then
      lib.concatMap use (named (lib.removePrefix "dep:" item))
    else if forwarded == null then
      map (fact id) lock.crates.${id}.features.${item} or [ ]
    else if lib.elemAt forwarded 1 == "?" then
      forward (lib.filter (isOn facts id) (named name))
    else
      [ (fact id "dep:${name}") ] ++ forward (named name);

  roots = lib.attrNames (lib.filterAttrs (_: crate: crate.isRoot) lock.crates);
  # Only what a weak item implies depends on the other facts.
  facts = lib.converge (
    known:
    genericClosure {
      startSet = starts ++ known;
      operator =
        next: if elem next known && match ".*[?].*" next.item == null then [ ] else implied known next;
    }
  ) [ ];
  starts = (
    lib.concatMap (id: [
      (fact id "")
      (fact id "default")
    ]) roots
  );

in
lib.genAttrs (lib.catAttrs "id" (lib.filter (known: known.item == "") facts)) (id: {
  features = lib.filter (feature: elem (fact id feature) facts) (
    lib.attrNames lock.crates.${id}.features
  );
  edges = lib.filter (isOn facts id) edges.${id};
})
