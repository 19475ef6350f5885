{ lib }:
let
  isSet = v: builtins.isAttrs v && !(v ? _operation) && !(v ? drvPath && lib.isDerivation v);
  kindOf = definition: definition.value._operation or "value";

  # Turns replace, fallback and update at the head into the definition that they stand for.
  settle =
    definitions:
    let
      top = lib.head definitions;
      rest = lib.tail definitions;
      alone = value: settle [ (top // { inherit value; }) ];
      before = settle rest;
    in
    if definitions == [ ] then
      [ ]
    else if top.skipped or false then
      before
    else
      {
        remove = [ ];
        replace = alone top.value.argument;
        fallback =
          if before == [ ] || kindOf (lib.head before) == "required" then alone top.value.argument else before;
        update = map (d: d // { layers = sourcesOf rest ++ top.layers; }) (
          alone (top.value.argument (valueOf rest))
        );
      }
      .${kindOf top} or definitions;

  # The definitions at the head that are merged into one set.
  setsOf =
    definitions:
    let
      settled = settle definitions;
    in
    lib.optionals (startsWithSet settled) ([ (lib.head settled) ] ++ setsOf (lib.tail settled));

  removes = name: set: lib.elem name (set._remove or [ ]);

  isThere =
    name: sets:
    let
      set = (lib.head sets).value;
      before = isThere name (lib.tail sets);
      decides = (set ? ${name} || removes name set) && (set ? _when -> before != set ? ${name} && set._when);
    in
    sets != [ ] && (if decides then set ? ${name} else before);

  definitionsOf =
    name:
    lib.concatMap (
      { value, layers, ... }:
      map (given: {
        value = given;
        layers = [ (lib.last layers) ];
        skipped = !(value._when or true);
      }) (
        lib.catAttrs name [ value ]
        ++ lib.catAttrs "_each" [ value ]
        ++ lib.optional (removes name value) { _operation = "remove"; }
      )
    );

  membersOf =
    definitions:
    let
      sets = setsOf definitions;
      names = lib.concatMap (set: lib.attrNames (removeAttrs set.value [ "_each" "_remove" "_when" ])) sets;
    in
    lib.genAttrs (lib.filter (name: isThere name sets) names) (name: definitionsOf name sets);

  startsWithSet = settled: settled != [ ] && isSet (lib.head settled).value;

  valueOf =
    definitions:
    let
      settled = settle definitions;
      top = lib.head settled;
      earlier = if settle (lib.tail settled) == [ ] then [ ] else valueOf (lib.tail settled);
      list = if builtins.isList earlier then earlier else throw "only a list can be extended";
    in
    if settled == [ ] then
      throw "there is no earlier value"
    else if startsWithSet settled then
      lib.mapAttrs (_: valueOf) (membersOf settled)
    else
      {
        append = list ++ top.value.argument;
        prepend = top.value.argument ++ list;
        required = throw "a value is required: ${top.value.argument}";
      }
      .${kindOf top} or top.value;

  sourcesOf =
    definitions:
    let
      settled = settle definitions;
      top = lib.head settled;
      rest = lib.tail settled;
      buildsOnRest =
        lib.hasSuffix "pend" (kindOf top) || startsWithSet settled && startsWithSet (settle rest);
    in
    lib.optionals (settled != [ ]) (lib.optionals buildsOnRest (sourcesOf rest) ++ top.layers);
in
stack:
let
  settingsOf = definitions: lib.mapAttrs (_: valueOf) (membersOf definitions);
  all = lib.foldl' (
    earlier: layer:
    [
      {
        layers = [ layer.name ];
        value = lib.toFunction layer.value {
          final = settings;
          prev = settingsOf earlier;
        };
      }
    ]
    ++ earlier
  ) [ ] stack;
  settings = settingsOf all;
in
{
  inherit settings;
  sources =
    path: lib.unique (sourcesOf (lib.foldl' (definitions: name: (membersOf definitions).${name} or [ ]) all path));
}
