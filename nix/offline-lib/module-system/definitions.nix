# From the raw definitions of one value to the value: conditions, then
# priorities, then order, then the type.
{ lib }:
let
  inherit (builtins) concatMap head length;
  inherit (import ./messages.nix { inherit lib; }) failAt showDefs;
  inherit (import ./properties.nix) defaultOrderPriority defaultOverridePriority;

  undefinedPriority = 9999;
  wrapperOf = def: def.value._type or null;
  unwrap = def: def // { value = def.value.content; };

  # The definitions that are left once mkIf and mkMerge have been resolved.
  active =
    file: value:
    let
      wrapper = value._type or null;
    in
    if wrapper == "merge" then
      concatMap (active file) value.contents
    else if wrapper == "definition" then
      [ value ]
    else if wrapper != "if" then
      [ { inherit file value; } ]
    else if !builtins.isBool value.condition then
      throw "${file}: mkIf needs a Boolean condition, not a ${builtins.typeOf value.condition}"
    else if value.condition then
      active file value.content
    else
      [ ];

  strongest =
    defs:
    let
      isRanked = def: wrapperOf def == "override";
      rank = def: if isRanked def then def.value.priority else defaultOverridePriority;
      lower = best: def: if rank def < best then rank def else best;
      # A lone definition wins whatever its priority, which stays unforced.
      alone = length defs == 1;
      priority = if alone then rank (head defs) else builtins.foldl' lower undefinedPriority defs;
    in
    {
      inherit priority;
      defs = map (def: if isRanked def then unwrap def else def) (
        if alone then defs else builtins.filter (def: rank def == priority) defs
      );
    };

  inOrder =
    defs:
    let
      isPlaced = def: wrapperOf def == "order";
      expose = def: if isPlaced def then unwrap def // { inherit (def.value) priority; } else def;
      place = def: def.priority or defaultOrderPriority;
    in
    if builtins.any isPlaced defs then
      builtins.sort (a: b: place a < place b) (map expose defs)
    else
      defs;

  survivors =
    defs:
    if length defs == 1 && wrapperOf (head defs) == null then
      {
        inherit defs;
        priority = defaultOverridePriority;
      }
    else
      strongest (concatMap (def: active def.file def.value) defs);
in
rec {
  # Null if every definition passes `check`, otherwise what is wrong.
  complaint =
    check: defs:
    let
      rejected = builtins.filter (def: !check def.value) defs;
    in
    if builtins.all (def: check def.value) defs then null else { message = showDefs rejected; };

  # Gives `{ headError, value }`: whether the type takes the definitions, and
  # their merge. A type with `merge.v2` decides both itself.
  judge =
    type: loc: defs:
    if !type.merge ? v2 then
      {
        headError = complaint type.check defs;
        value = type.merge loc defs;
      }
    else if type.check.isV2MergeCoherent or false then
      type.merge.v2 { inherit loc defs; }
    else
      failAt loc "has a type whose `check' was replaced with `//'; use lib.types.addCheck";

  resolve =
    loc: type: rawDefs:
    let
      winners = survivors rawDefs;
      defs = inOrder winners.defs;
      verdict = judge type loc defs;
    in
    {
      inherit defs;
      inherit (winners) priority;
      isDefined = defs != [ ];
      value =
        if defs == [ ] then
          type.emptyValue.value or (failAt loc "is read, but has no definition or default")
        else if verdict.headError == null then
          verdict.value
        else
          failAt loc "expects `${type.description}':${verdict.headError.message}";
    };

  # Moves the wrappers round a set onto its attributes, leaving conditions
  # unforced: this is what lets `config = mkIf config.x { ... }` terminate.
  distribute =
    loc: def:
    let
      sets =
        value:
        let
          wrapper = value._type or null;
          rewrap = builtins.mapAttrs (_: content: value // { inherit content; });
        in
        if wrapper == "merge" then
          concatMap sets value.contents
        else if wrapper == "if" || wrapper == "override" then
          map rewrap (sets value.content)
        else if builtins.isAttrs value then
          [ value ]
        else
          failAt loc "is a set of options, but ${def.file} gives it a ${builtins.typeOf value}";
    in
    map (value: def // { inherit value; }) (sets def.value);

  # Turns definitions of sets into a set of lists of definitions.
  byAttribute =
    defs:
    builtins.zipAttrsWith (_: found: found) (
      map (
        def:
        builtins.mapAttrs (_: value: {
          inherit (def) file;
          inherit value;
        }) def.value
      ) defs
    );
}
