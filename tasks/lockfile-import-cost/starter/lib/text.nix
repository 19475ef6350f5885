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
    lib.concatMapStrings (
      character: if builtins.match "[-+._A-Za-z0-9]" character == null then "-" else character
    ) (lib.stringToCharacters name);

  padRight = width: text: if lib.stringLength text >= width then text else padRight width "${text} ";
}
