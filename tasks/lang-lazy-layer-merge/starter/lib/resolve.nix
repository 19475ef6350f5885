{ lib }:
let
  directives = [
    "_each"
    "_remove"
    "_when"
  ];

  kindOf = value: value._operation or null;
  isSet = value: builtins.isAttrs value && kindOf value == null;

  combine =
    path: earlier: later:
    let
      operations = {
        replace = later.argument;
        fallback = if earlier == null then later.argument else earlier;
        append = lib.defaultTo [ ] earlier ++ later.argument;
        prepend = later.argument ++ lib.defaultTo [ ] earlier;
        update = later.argument earlier;
        required = throw "${lib.concatStringsSep "." path} is required: ${later.argument}";
      };
    in
    if isSet earlier && isSet later then
      merge path earlier later
    else if kindOf later != null then
      operations.${kindOf later}
    else
      later;

  merge =
    path: earlier: given:
    let
      later = lib.optionalAttrs (given._when or true) given;
      onto = set: new: set // lib.mapAttrs (name: combine (path ++ [ name ]) (set.${name} or null)) new;
      each = lib.optionalAttrs (later ? _each) (lib.mapAttrs (_: _: later._each) earlier);
    in
    removeAttrs (onto (onto earlier each) later) (directives ++ later._remove or [ ]);

  checked =
    path:
    lib.mapAttrs (
      name: value:
      if lib.isDerivation value then
        value
      else if isSet value then
        checked (path ++ [ name ]) value
      else
        combine (path ++ [ name ]) null value
    );
in
stack:
let
  step =
    state: layer:
    let
      given =
        if builtins.isFunction layer.value then
          layer.value {
            final = settings;
            prev = state.merged;
          }
        else
          layer.value;
    in
    {
      merged = checked [ ] (merge [ ] state.merged given);
      applied = state.applied ++ [ (layer // { inherit given; }) ];
    };

  result = lib.foldl' step {
    merged = { };
    applied = [ ];
  } stack;

  settings = result.merged;
in
{
  inherit settings;
  sources =
    path: map (layer: layer.name) (lib.filter (layer: lib.hasAttrByPath path layer.given) result.applied);
}
