# The commands of a check's script, whatever its layout and comments.
check:
let
  lib = import <nixpkgs/lib>;
  split = regex: text: lib.filter (part: lib.isString part && part != "") (builtins.split regex text);
  script = builtins.unsafeDiscardStringContext check.buildCommand;
  uncommented = map (line: lib.concatStrings (split "(^|[[:space:]])#.*" line)) (split "\r?\n" script);
  joined = lib.replaceStrings [ "\\\n" "|\n" ] [ " " "| " ] (lib.concatLines uncommented);
in
lib.remove "" (map (command: toString (split "[[:space:]]+" command)) (split "[\n;]" joined))
