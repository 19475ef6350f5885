{ lib, ... }:
rec {
  split = separator: text: lib.filter lib.isString (builtins.split "[${separator}]" text);

  lines = items: lib.concatStringsSep "\n" (items ++ [ "" ]);

  # Fit for DNS and for the name of a unit.
  label = name: lib.concatStringsSep "-" (split "^-a-z0-9" (lib.toLower name));

  quote =
    word:
    if builtins.match "[-_./:=a-z0-9]+" word != null then
      word
    else
      ''"${lib.escape [ "\\" "\"" ] word}"'';

  indent = text: "  " + lib.replaceStrings [ "\n" ] [ "\n  " ] text;

  pad =
    width:
    let
      blank = lib.strings.replicate width " ";
    in
    text: lib.substring 0 width (text + blank);

  table =
    rows:
    let
      pads = lib.imap0 (
        column: _:
        if column + 1 == lib.length (lib.head rows) then
          lib.id
        else
          pad (lib.foldl' lib.max 0 (map (row: lib.stringLength (lib.elemAt row column)) rows))
      ) (lib.head rows);
    in
    lines (map (row: lib.concatStringsSep " " (lib.imap0 (lib.elemAt pads) row)) rows);
}
