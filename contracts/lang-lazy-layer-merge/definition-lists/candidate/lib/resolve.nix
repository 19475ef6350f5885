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
    else
      {
        replace = alone top.value.argument;
        fallback =
          if before == [ ] || kindOf (lib.head before) == "required" then alone top.value.argument else before;
        update = map (d: d // { layers = sourcesOf rest ++ top.layers; }) (
          alone (top.value.argument (valueOf rest))
        );
      }
      .${kindOf top} or definitions;

  membersOf =
    definitions:
    let
      settled = settle definitions;
      top = lib.head settled;
      earlier = removeAttrs (membersOf (lib.tail settled)) (top.value._remove or [ ]);
      add =
        name: value:
        [
          {
            inherit value;
            layers = [ (lib.last top.layers) ];
          }
        ]
        ++ earlier.${name} or [ ];
      own = removeAttrs top.value [ "_remove" ];
    in
    lib.optionalAttrs (startsWithSet settled) (earlier // lib.mapAttrs add own);

  startsWithSet = settled: settled != [ ] && isSet (lib.head settled).value;

  valueOf =
    definitions:
    let
      settled = settle definitions;
      top = lib.head settled;
      earlier = if lib.tail settled == [ ] then [ ] else valueOf (lib.tail settled);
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
  sources = path: sourcesOf (lib.foldl' (definitions: name: (membersOf definitions).${name} or [ ]) all path);
}
