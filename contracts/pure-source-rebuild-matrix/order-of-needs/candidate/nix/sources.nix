let
  inherit (builtins) attrNames concatMap filter;

  # Unlike readDir's types, this sees through links.
  isFolder = path: builtins.pathExists "${toString path}/.";
  quote = text: "'${builtins.replaceStrings [ "'" ] [ "'\\''" ] text}'";

  # Unlike interpolation, builtins.path follows a link, and takes a file of any name.
  store = arguments: builtins.path ({ name = "source"; } // arguments);

  filesIn =
    entersLinks: folder:
    let
      entries = builtins.readDir folder;
      visit =
        name:
        if entries.${name} == "directory" || entersLinks && isFolder (folder + "/${name}") then
          map (file: "${name}/${file}") (filesIn entersLinks (folder + "/${name}"))
        else
          filter (file: builtins.match ".*(~|\\.swp)" file == null) [ name ];
    in
    if isFolder folder then concatMap visit (attrNames entries) else [ ];

  includesOf =
    file:
    concatMap (
      line:
      let
        found = builtins.match "[ \t]*include[ \t]+([^# \t]+).*" line;
      in
      if found == null then [ ] else found
    ) (filter builtins.isString (builtins.split "\n" (builtins.readFile (../schemas + "/${file}"))));

  schemaNodes = map (name: {
    key = "${name}.schema";
  });
in
{
  filesThroughLinks = filesIn true;

  # The files under schemas/ that these schemas expand from.
  schemaFiles =
    names:
    map (node: node.key) (
      builtins.genericClosure {
        startSet = schemaNodes names;
        operator = node: schemaNodes (includesOf node.key);
      }
    );

  # A script that copies these files of a folder to the current one.
  copy =
    folder: files:
    builtins.concatStringsSep "\n" (
      map (
        file: "mkdir -p ./${quote (dirOf file)}; cp ${store { path = folder + "/${file}"; }} ./${quote file}"
      ) files
    );

  # A member's shipped files, and the folders that lead to them.
  shippedBy =
    folder:
    let
      isShipped = file: builtins.match "member\\.toml|README\\.md|tests(/.*)?" file == null;
      withParents = file: if file == "." then [ ] else [ (folder + "/${file}") ] ++ withParents (dirOf file);
      kept = map toString (concatMap withParents (filter isShipped (filesIn false folder)));
    in
    store {
      path = folder;
      filter = path: _: builtins.elem path kept;
    };
}
