# The cluster's admission rules. A rule's path may hold "*" for every item of a list, and a missing field is null.
{
  lib,
  util,
  site,
  inventory,
  ...
}:
let
  valuesAt =
    path: value:
    if path == [ ] then
      [ value ]
    else if lib.head path == "*" then
      lib.concatMap (valuesAt (lib.tail path)) (if lib.isList value then value else [ ])
    else
      valuesAt (lib.tail path) (value.${lib.head path} or null);

  accepts =
    rule: value:
    if rule ? oneOf then
      lib.elem value rule.oneOf
    else if rule ? atMost then
      value != null && util.quantity.parse value <= util.quantity.parse rule.atMost
    else
      lib.isString value && builtins.match rule.pattern value != null;

  breaks =
    rule:
    let
      selects = util.selector.matches rule.namespaces;
      path = lib.splitString "." rule.path;
    in
    object:
    object.kind == rule.kind
    && selects (inventory.namespaceLabels object.metadata.namespace)
    && !lib.all (accepts rule) (valuesAt path object);
in
lib.mapAttrs (
  _: rule: map inventory.idOf (lib.filter (breaks rule) inventory.objects)
) site.live.admission
