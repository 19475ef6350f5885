# Pairs of admission webhooks that could both be called for one object, whatever labels it has.
{
  lib,
  util,
  site,
  ...
}:
with lib;
let
  inherit (site.live) webhooks;
  names = attrNames webhooks;

  parsed = mapAttrs (_: util.selector.parse) webhooks;
  canMeet =
    a: b:
    all (
      matchExpressions:
      let
        accepts = util.selector.matches { inherit matchExpressions; };
      in
      # No selector can name "?", so it stands for every other value.
      any (value: accepts { ${(head matchExpressions).key} = value; }) (
        concatMap (term: term.values or [ ]) matchExpressions ++ [ "?" ]
      )
      || accepts { }
    ) (attrValues (groupBy (term: term.key) (parsed.${a} ++ parsed.${b})));
in
genAttrs names (a: lib.filter (b: a < b && canMeet a b) names)
