let
  inherit (builtins) attrNames concatMap filter;

  root = ../.;
  relative = path: builtins.substring (builtins.stringLength (toString root) + 1) (-1) path;
  leadsTo = entry: file: builtins.substring 0 (builtins.stringLength entry + 1) "${file}/" == "${entry}/";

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

  visitSchema =
    seen: name:
    let
      file = "schemas/${name}.schema";
    in
    if builtins.elem file seen then seen else builtins.foldl' visitSchema (seen ++ [ file ]) (includesOf file);
in
{
  inherit filesUnder;

  # The files that these schemas expand from.
  schemaFiles =
    builtins.foldl' visitSchema [ ];

  # The repository, cut down to these files and the folders that lead to them.
  only =
    files:
    builtins.path {
      name = "source";
      path = root;
      filter = path: _: builtins.any (leadsTo (relative path)) files;
    };
}
