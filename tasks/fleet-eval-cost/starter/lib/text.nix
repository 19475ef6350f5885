{ lib, ... }:
let
  characters = lib.stringToCharacters;
  isPlain = extra: character: builtins.match "[${extra}a-z0-9]" character != null;
in
rec {
  split = separator: text: lib.filter lib.isString (builtins.split "[${separator}]" text);

  lines = lib.concatMapStrings (line: "${line}\n");

  # Fit for DNS and for the name of a unit.
  label =
    name:
    lib.concatMapStrings (each: if isPlain "-" each then each else "-") (characters (lib.toLower name));

  quote =
    word:
    if word != "" && lib.all (isPlain "-_./:=") (characters word) then
      word
    else
      ''"${lib.escape [ "\\" "\"" ] word}"'';

  indent = text: lib.concatMapStringsSep "\n" (line: "  ${line}") (split "\n" text);

  pad = width: text: if lib.stringLength text >= width then text else pad width "${text} ";

  table =
    rows:
    let
      width = column: lib.foldl' lib.max 0 (map (row: lib.stringLength (lib.elemAt row column)) rows);
      cell =
        row: column: text:
        if column + 1 == lib.length row then text else pad (width column) text;
    in
    lines (map (row: lib.concatStringsSep " " (lib.imap0 (cell row) row)) rows);
}
