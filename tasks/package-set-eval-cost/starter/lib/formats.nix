{ lib, util }:
let
  inherit (util) text;
  plain = lib.stringToCharacters "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+=/.,:";
in
rec {
  shellWord =
    word:
    if word != "" && lib.all (char: lib.elem char plain) (lib.stringToCharacters word) then
      word
    else
      "'${lib.replaceStrings [ "'" ] [ "'\\''" ] word}'";

  command = lib.concatMapStringsSep " " shellWord;

  yaml =
    value:
    let
      isNested = item: (lib.isAttrs item && item != { }) || (lib.isList item && item != [ ]);
      entry =
        label: item:
        if isNested item then "${label}\n${text.indent "  " (yaml item)}" else "${label} ${yaml item}";
    in
    if !isNested value then
      builtins.toJSON value
    else if lib.isList value then
      lib.concatMapStringsSep "\n" (entry "-") value
    else
      lib.concatStringsSep "\n" (lib.mapAttrsToList (name: entry "${name}:") value);

  table =
    rows:
    let
      width = column: util.lists.maximum (map (row: lib.stringLength (lib.elemAt row column)) rows);
      line =
        row: "| ${lib.concatStringsSep " | " (lib.imap0 (column: text.padRight (width column)) row)} |";
    in
    lib.concatLines (map line rows);

  ini =
    sections:
    lib.concatStringsSep "\n" (
      lib.mapAttrsToList (
        section: values:
        lib.concatLines (
          [ "[${section}]" ] ++ lib.mapAttrsToList (name: value: "${name} = ${toString value}") values
        )
      ) sections
    );
}
