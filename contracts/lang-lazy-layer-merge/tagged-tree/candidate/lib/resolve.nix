{ lib }:
let
  nothing = {
    tag = "nothing";
    from = [ ];
  };

  empty = nothing // {
    keys = [ ];
    has = _: false;
    at = _: nothing;
  };

  read =
    cell:
    if cell.tag == "set" then
      lib.genAttrs (lib.filter cell.has cell.keys) (key: read (cell.at key))
    else
      cell.plain or (throw "a setting has no value: ${cell.hint or "it is not there"}");

  write =
    name: cell: v:
    let
      from = [ name ];
      fresh = write name nothing;
      extend = f: {
        from = cell.from ++ from;
        tag = "plain";
        plain =
          if cell.tag == "nothing" then
            v.argument
          else if builtins.isList (read cell) then
            f (read cell)
          else
            throw "only a list can be extended";
      };
      op = v._operation or null;
      base = if cell.tag == "set" then cell else empty;
      own = removeAttrs v [ "_remove" "_each" "_when" ];
      drops = key: lib.elem key (v._remove or [ ]);
      # The changes that this set makes to one key.
      steps =
        key:
        lib.optional (drops key) (_: nothing)
        ++ map (given: old: write name old given) (
          lib.optional (v ? _each) v._each ++ lib.optional (own ? ${key}) own.${key}
        );
    in
    if op == "replace" then
      fresh v.argument
    else if op == "fallback" then
      if cell.tag == "nothing" || cell ? hint then fresh v.argument else cell
    else if op == "append" then
      extend (list: list ++ v.argument)
    else if op == "prepend" then
      extend (list: v.argument ++ list)
    else if op == "update" then
      fresh (v.argument (read cell)) // { from = cell.from ++ from; }
    else if builtins.isAttrs v && op == null && !(v ? outPath && v ? drvPath) then
      {
        tag = "set";
        from = base.from ++ from;
        keys = lib.unique (base.keys ++ lib.attrNames own);
        has =
          key:
          let
            after = own ? ${key} || !(drops key) && base.has key;
          in
          if v ? _when && after != base.has key && !v._when then !after else after;
        at =
          key:
          lib.foldl (old: step: step old) (base.at key) (
            lib.optionals (steps key != [ ] && v._when or true) (steps key)
          );
      }
    else
      {
        inherit from;
        tag = "plain";
      }
      // (if op == "required" then { hint = v.argument; } else { plain = v; });

  find =
    cell: path:
    if path == [ ] then
      lib.unique cell.from
    else
      lib.optionals (cell.tag == "set" && cell.has (lib.head path)) (find (cell.at (lib.head path)) (lib.tail path));
  readTop = cell: if cell.tag == "set" then read cell else { };
in
stack:
lib.fix (
  site:
  let
    tree = lib.foldl (
      cell: layer:
      write layer.name cell (
        lib.toFunction layer.value {
          final = site.settings;
          prev = readTop cell;
        }
      )
    ) nothing stack;
  in
  {
    settings = readTop tree;
    sources = find tree;
  }
)
