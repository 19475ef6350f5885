{ lib, ... }:
rec {
  split = regex: text: lib.filter lib.isString (builtins.split regex text);
  fields = regex: text: lib.filter (field: field != "") (split regex text);
  findAll = regex: text: map lib.head (lib.filter lib.isList (builtins.split "(${regex})" text));
  unlines = lines: lib.concatStringsSep "\n" (lines ++ [ "" ]);
  unquote = lib.replaceStrings [ "\"" "'" ] [ "" "" ];

  # As the store allows it.
  storeName =
    name:
    lib.concatMapStrings (part: if lib.isList part then "-" else part) (
      builtins.split "[^-+._A-Za-z0-9]" name
    );

  padRight =
    width: text:
    text + lib.concatStrings (lib.genList (_: " ") (lib.max 0 (width - lib.stringLength text)));
}
