{ lib }:
let
  nothing = {
    tag = "nothing";
    from = [ ];
  };

  read =
    cell:
    if cell.tag == "set" then
      lib.mapAttrs (_: read) cell.cells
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
      base = if cell.tag == "set" then cell else nothing;
      kept = removeAttrs (base.cells or { }) (v._remove or [ ]);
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
        cells = kept // lib.mapAttrs (key: write name (kept.${key} or nothing)) (removeAttrs v [ "_remove" ]);
      }
    else
      {
        inherit from;
        tag = "plain";
      }
      // (if op == "required" then { hint = v.argument; } else { plain = v; });

  find = cell: path: if path == [ ] then cell.from else find (cell.cells.${lib.head path} or nothing) (lib.tail path);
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
