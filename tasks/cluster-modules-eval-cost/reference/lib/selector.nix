# Label selectors, as objects or as kubectl writes them: "tier=web,zone in (a,b),!legacy".
{ lib, ... }:
let
  terms = text: map lib.head (lib.filter lib.isList (builtins.split "(([^,(]|[(][^)]*[)])+)" text));

  requirement =
    term:
    let
      set = builtins.match " *([^ ]+) (in|notin) [(](.*)[)] *" term;
      equality = builtins.match " *([^ !=]+)(!=|==|=)([^ =]*) *" term;
      presence = builtins.match " *(!?)([^ !]+) *" term;
    in
    if set != null then
      {
        key = lib.head set;
        operator = if lib.elemAt set 1 == "in" then "In" else "NotIn";
        values = lib.splitString "," (lib.last set);
      }
    else if equality != null then
      {
        key = lib.head equality;
        operator = if lib.elemAt equality 1 == "!=" then "NotIn" else "In";
        values = [ (lib.last equality) ];
      }
    else if presence != null then
      {
        key = lib.last presence;
        operator = if lib.head presence == "!" then "DoesNotExist" else "Exists";
      }
    else
      throw "cannot read the selector term ${term}";

  meets =
    labels:
    {
      key,
      operator,
      values ? [ ],
    }:
    {
      In = labels ? ${key} && lib.elem labels.${key} values;
      NotIn = !(labels ? ${key} && lib.elem labels.${key} values);
      Exists = labels ? ${key};
      DoesNotExist = !(labels ? ${key});
    }
    .${operator};
in
rec {
  parse = text: map requirement (terms text);

  matches =
    selector:
    let
      wanted = selector.matchLabels or { };
      expressions = if lib.isString selector then parse selector else selector.matchExpressions or [ ];
    in
    labels:
    builtins.intersectAttrs wanted labels == wanted
    && (expressions == [ ] || lib.all (meets labels) expressions);
}
