# Pairs of admission webhooks that could both be called for one object, whatever labels it has.
{
  lib,
  util,
  site,
  ...
}:
let
  inherit (site.live) webhooks;
  names = lib.attrNames webhooks;

  byKey = lib.mapAttrs (
    _: text: builtins.groupBy (requirement: requirement.key) (util.selector.parse text)
  ) webhooks;
  isPossible =
    key: requirements:
    let
      matches = util.selector.matches { matchExpressions = requirements; };
    in
    matches { }
    || lib.any (value: matches { ${key} = value; }) (
      lib.concatLists (lib.catAttrs "values" requirements) ++ [ "?" ]
    );
  alone = lib.mapAttrs (
    _: keys: lib.all (key: isPossible key keys.${key}) (lib.attrNames keys)
  ) byKey;
  canMeet =
    a: b:
    alone.${a}
    && alone.${b}
    && lib.all (key: isPossible key (byKey.${a}.${key} ++ byKey.${b}.${key})) (
      lib.attrNames (builtins.intersectAttrs byKey.${a} byKey.${b})
    );
in
lib.genAttrs names (a: lib.filter (b: a < b && canMeet a b) names)
