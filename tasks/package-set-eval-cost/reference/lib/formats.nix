{ lib, util }:
let
  inherit (util) text;

in
rec {
  shellWord =
    word:
    if builtins.match "[a-zA-Z0-9_+=/.,:-]+" word != null then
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
        if isNested item then
          "${label}\n  ${lib.replaceStrings [ "\n" ] [ "\n  " ] (yaml item)}"
        else
          "${label} ${yaml item}";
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
      widths = lib.imap0 (
        column: _: util.lists.maximum (map (row: lib.stringLength (lib.elemAt row column)) rows)
      ) (lib.head rows);
      line =
        row:
        "| ${
          lib.concatStringsSep " | " (lib.imap0 (column: text.padRight (lib.elemAt widths column)) row)
        } |";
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
