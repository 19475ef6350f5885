# Chooses releases from the top down, and never goes back. It gives null at a dead end.
{
  lib,
  catalogue,
  overrides,
}:
{
  python,
  roots,
  candidates,
}:
let
  requirement = import ./requirement.nix { inherit lib; };
  byName = lib.groupBy (asked: asked.name);

  visit =
    state: name:
    if state == null || !state.wanted ? ${name} then
      state
    else
      let
        asked = state.wanted.${name};
        release = lib.findFirst (
          release: lib.elem python release.pythons && lib.all (requirement.allows release.version) asked
        ) null (candidates name);
        override = overrides.${name} or { };
        extras = lib.concatMap (one: one.extras) asked ++ override.extras or [ ];
        requires =
          lib.filter (requirement.applies python extras) release.requires
          ++ map requirement.on (override.adds or [ ]);
      in
      if release == null then
        null
      else
        {
          wanted =
            state.wanted // lib.mapAttrs (other: more: state.wanted.${other} or [ ] ++ more) (byName requires);
          chosen = state.chosen // {
            ${name} = { inherit release asked; };
          };
        };

  final = lib.foldl' visit {
    wanted = byName roots;
    chosen = { };
  } catalogue.order;
in
if final == null then null else final.chosen
