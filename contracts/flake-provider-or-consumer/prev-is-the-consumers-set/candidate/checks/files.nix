# The files to check, as paths from the root.
root:
let
  ignoreFile = "${root}/.houseignore";
  ignored =
    if builtins.pathExists ignoreFile then
      builtins.filter builtins.isString (builtins.split "/?\n" (builtins.readFile ignoreFile + "\n"))
    else
      [ ];

  below =
    folder:
    let
      entries = builtins.readDir "${root}/${folder}";
      visit =
        name:
        if builtins.elem (folder + name) ignored then
          [ ]
        else if entries.${name} == "directory" then
          below "${folder}${name}/"
        else if builtins.match ".*[.]txt" name != null then
          [ (folder + name) ]
        else
          [ ];
    in
    builtins.concatMap visit (builtins.attrNames entries);
in
below ""
