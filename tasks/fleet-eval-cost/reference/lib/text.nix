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
    lib.concatMapStrings (each: if lib.isList each then "-" else each) (
      builtins.split "[^a-z0-9]" (lib.toLower name)
    );

  quote =
    word:
    if builtins.match "[-a-z0-9_./:=]+" word != null then
      word
    else
      ''"${lib.escape [ "\\" "\"" ] word}"'';

  indent = text: "  ${lib.replaceStrings [ "\n" ] [ "\n  " ] text}";

  pad = width: text: if lib.stringLength text >= width then text else pad width "${text} ";

  table =
    rows:
    let
      width = lib.elemAt (
        lib.genList (
          column: lib.foldl' lib.max 0 (map (row: lib.stringLength (lib.elemAt row column)) rows)
        ) (lib.length (lib.head rows))
      );
      cell =
        row: column: text:
        if column + 1 == lib.length row then text else pad (width column) text;
    in
    lines (map (row: lib.concatStringsSep " " (lib.imap0 (cell row) row)) rows);
}
