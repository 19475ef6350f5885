{ lib }:
let
  # `type` is a common name for a setting, so it is read only where the set could be a package.
  isSet = value: builtins.isAttrs value;

  # A node is one setting after some layers: its `value`, its `sources`, and `members` if a set.
  absent = path: {
    value = throw "${lib.showAttrPath path} has no earlier value";
    sources = [ ];
    vacant = true;
    missing = true;
  };

  # `earlier` is forced only on the branches that depend on it.
  define =
    layer: path: earlier: given:
    let
      afresh = define layer path (absent path);
      joined = lib.unique (earlier.sources ++ [ layer ]);
      buildingOn = node: node // { sources = joined; };
      list =
        if earlier.missing or false then
          [ ]
        else if builtins.isList earlier.value then
          earlier.value
        else
          throw "${lib.showAttrPath path} is not a list";
      operations = {
        replace = afresh given.argument;
        fallback = if earlier.vacant or false then afresh given.argument else earlier;
        append = buildingOn { value = list ++ given.argument; };
        prepend = buildingOn { value = given.argument ++ list; };
        update = buildingOn (afresh (given.argument earlier.value));
        required = {
          value = throw "${lib.showAttrPath path} is required: ${given.argument}";
          sources = [ layer ];
          vacant = true;
        };
      };

      own = removeAttrs given [
        "_each"
        "_remove"
        "_when"
      ];
      removed = lib.genAttrs (given._remove or [ ]) lib.id;
      applies = given._when or true;
      withEach = at: node: if given ? _each then define layer at node given._each else node;

      # What a name starts from when it is first mentioned: all that `_each` has given so far.
      anyName = path ++ [ "*" ];
      template = earlier.template or (absent anyName);

      # Whether a name is there is kept apart from its node, as it can need fewer conditions.
      member =
        name: _:
        let
          at = path ++ [ name ];
          before =
            earlier.members.${name} or {
              present = false;
              node = template;
            };
          mentioned = own ? ${name} || removed ? ${name};
          start = withEach at (if removed ? ${name} then absent at else before.node);
        in
        {
          present =
            if mentioned && (!(given ? _when) || before.present != own ? ${name} && applies) then
              own ? ${name}
            else
              before.present;
          node =
            if !((mentioned || given ? _each) && applies) then
              before.node
            else if own ? ${name} then
              define layer at start own.${name}
            else
              start;
        };
      members = lib.mapAttrs member (earlier.members or { } // removed // own);
    in
    if given ? _operation then
      operations.${given._operation}
    else if isSet given then
      {
        inherit members;
        template = if given ? _each && applies then withEach anyName template else template;
        value = lib.mapAttrs (_: entry: entry.node.value) (lib.filterAttrs (_: entry: entry.present) members);
        sources = if earlier ? members then joined else [ layer ];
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

  enter = node: name: if node.members.${name}.present or false then node.members.${name}.node else absent [ ];
in
{
  settings = root.value;
  sources = path: (lib.foldl enter root path).sources;
}
