{ lib, ... }:
rec {
  split = regex: text: lib.filter lib.isString (builtins.split regex text);
  # The regex must have no groups.
  fields = regex: text: lib.filter (field: field != "" && field != [ ]) (builtins.split regex text);
  findAll = regex: text: map lib.head (lib.filter lib.isList (builtins.split "(${regex})" text));
  unlines = lines: lib.concatStringsSep "\n" (lines ++ [ "" ]);
  unquote = lib.replaceStrings [ "\"" "'" ] [ "" "" ];

  # As the store allows it.
  storeName = name: lib.concatStringsSep "-" (split "[^-+._A-Za-z0-9]" name);
}
