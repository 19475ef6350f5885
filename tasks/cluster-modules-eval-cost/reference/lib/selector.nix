# Label selectors, as objects or as kubectl writes them: "tier=web,zone in (a,b),!legacy".
{ lib, ... }:
with lib;
let
  # A comma ends a term, except inside parentheses.
  terms = text: map head (filter isList (split "(([^,(]|[(][^)]*[)]?)+)" text));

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

  requirements =
    selector:
    if lib.isString selector then
      parse selector
    else
      lib.mapAttrsToList (key: value: {
        inherit key;
        operator = "In";
        values = [ value ];
      }) (selector.matchLabels or { })
      ++ selector.matchExpressions or [ ];

  matches =
    selector:
    let
      terms = requirements selector;
    in
    if isString selector || selector ? matchExpressions then
      labels: lib.all (meets labels) terms
    else
      labels: labels // selector.matchLabels or { } == labels;
}
