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

  canMeet =
    a: b:
    let
      requirements = util.selector.parse webhooks.${a} ++ util.selector.parse webhooks.${b};
      keys = lib.unique (map (requirement: requirement.key) requirements);
      # No selector can name "?", so it stands for every other value.
      valuesOf =
        key:
        [ "?" ]
        ++ lib.unique (
          lib.concatMap (
            requirement: lib.optionals (requirement.key == key) (requirement.values or [ ])
          ) requirements
        );
      labelSets = lib.foldl' (
        found: key:
        found ++ lib.concatMap (labels: map (value: labels // { ${key} = value; }) (valuesOf key)) found
      ) [ { } ] keys;
    in
    lib.any (util.selector.matches { matchExpressions = requirements; }) labelSets;
in
lib.genAttrs names (a: lib.filter (b: a < b && canMeet a b) names)
