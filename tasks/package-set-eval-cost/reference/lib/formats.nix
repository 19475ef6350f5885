{ lib, util }:
with lib;
let
  inherit (util) text;
in
rec {
  isPlain = lib.match "[a-zA-Z0-9_+=/.,:-]+";

  shellWord =
    word: if isPlain word != null then word else "'${lib.replaceStrings [ "'" ] [ "'\\''" ] word}'";

  table =
    rows:
    let
      pads = imap0 (
        column: _:
        text.padRight (util.lists.maximum (map (row: lib.stringLength (lib.elemAt row column)) rows))
      ) (head rows);
      line = row: "| ${lib.concatStringsSep " | " (lib.imap0 (elemAt pads) row)} |";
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
