{ lib }:
let
  # `type` is a common name for a setting, so it is read only where the set could be a package.
  isSet = value: builtins.isAttrs value && !(value ? outPath && lib.isDerivation value);

  # A node is one setting after some layers: its `value`, its `sources`, and `children` if a set.
  absent = path: {
    value = throw "${lib.showAttrPath path} has no earlier value";
    sources = [ ];
    vacant = true;
  };

  # `earlier` is forced only on the branches that depend on it.
  define =
    layer: path: earlier: given:
    let
      afresh = define layer path (absent path);
      buildingOn = node: node // { sources = earlier.sources ++ [ layer ]; };
      list =
        if earlier.sources == [ ] then
          [ ]
        else if builtins.isList earlier.value then
          earlier.value
        else
          throw "${lib.showAttrPath path} is not a list";
      operations = {
        replace = afresh given.argument;
        fallback = if !(builtins.tryEval earlier).success || earlier ? vacant then afresh given.argument else earlier;
        append = buildingOn { value = list ++ given.argument; };
        prepend = buildingOn { value = given.argument ++ list; };
        update = buildingOn (afresh (given.argument earlier.value));
        required = {
          value = throw "${lib.showAttrPath path} is required: ${given.argument}";
          sources = [ layer ];
          vacant = true;
        };
      };
      kept = removeAttrs (if (builtins.tryEval earlier).success then earlier.children or { } else { }) (given._remove or [ ]);
      children =
        kept
        // lib.mapAttrs (
          name: define layer (path ++ [ name ]) (kept.${name} or (absent (path ++ [ name ])))
        ) (removeAttrs given [ "_remove" ]);
    in
    if given ? _operation then
      operations.${given._operation}
    else if isSet given then
      {
        inherit children;
        value = lib.mapAttrs (_: child: child.value) children;
        sources = lib.optionals (earlier ? children) earlier.sources ++ [ layer ];
      }
    else
      {
        value = given;
        sources = [ layer ];
      };
in
stack:
let
  addLayer =
    earlier: layer:
    define layer.name [ ] earlier (
      if builtins.isFunction layer.value then
        layer.value {
          final = root.value;
          prev = earlier.value;
        }
      else
        layer.value
    );

  root = lib.foldl addLayer {
    value = { };
    sources = [ ];
  } stack;
in
{
  settings = root.value;
  sources = path: (lib.foldl (node: name: node.children.${name} or (absent path)) root path).sources;
}
