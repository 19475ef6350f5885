let
  inherit (builtins) attrNames concatMap filter;

  root = ../.;
  relative = path: builtins.substring (builtins.stringLength (toString root) + 1) (-1) path;
  withParents = file: if file == "." then [ ] else [ file ] ++ withParents (dirOf file);

  filesUnder =
    folder:
    let
      entries = builtins.readDir (root + "/${folder}");
      visit =
        name:
        if entries.${name} == "directory" then
          filesUnder "${folder}/${name}"
        else
          filter (file: builtins.match ".*(~|\\.swp)" file == null) [ "${folder}/${name}" ];
    in
    if builtins.pathExists (root + "/${folder}") then concatMap visit (attrNames entries) else [ ];

  includesOf =
    file:
    concatMap (
      line:
      let
        found = builtins.match "[ \t]*include[ \t]+([^# \t]+).*" line;
      in
      if found == null then [ ] else found
    ) (filter builtins.isString (builtins.split "\n" (builtins.readFile (root + "/${file}"))));

  schemaNodes = map (name: {
    key = "schemas/${name}.schema";
  });
in
{
  inherit filesUnder;

  # The files that these schemas expand from.
  schemaFiles =
    names:
    map (node: node.key) (
      builtins.genericClosure {
        startSet = schemaNodes names;
        operator = node: schemaNodes (includesOf node.key);
      }
    );

  # The repository, cut down to these files and the folders that lead to them.
  only =
    files:
    let
      kept = concatMap withParents files;
    in
    builtins.path {
      name = "source";
      path = root;
      filter = path: _: builtins.elem (relative path) kept;
    };
}
