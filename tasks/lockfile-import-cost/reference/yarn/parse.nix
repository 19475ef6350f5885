# yarn.lock, version 1: blocks that start at the margin, with fields and lists indented below.
{ lib, util }:
text:
with lib;
let
  inherit (util.text) fields split unquote;

  lines = lib.filter (line: substring 0 1 line != "#") (fields "\r?\n" text);
  depthOf = line: stringLength (head (match "( *).*" line)) / 2;

  step =
    state: line:
    let
      depth = depthOf line;
      pair = builtins.match " *([^ ]+) (.*)" (unquote line);
      opens = match ".*:" line != null;
      set =
        attrs: keys:
        if keys == [ ] then
          elemAt pair 1
        else
          attrs // { ${head keys} = set attrs.${head keys} or { } (tail keys); };
      path = lib.take depth state.path ++ [
        (if opens then lib.head (builtins.match " *(.*):" (unquote line)) else lib.head pair)
      ];
    in
    {
      inherit path;
      blocks = if opens then state.blocks else set state.blocks path;
    };

  descriptor =
    text:
    let
      parts = builtins.match "(@?[^@]+)@(.*)" text;
    in
    {
      name = lib.head parts;
      range = lib.last parts;
    };
in
lib.mapAttrsToList
  (
    heading: block:
    {
      dependencies = { };
    }
    // block
    // rec {
      descriptors = map descriptor (split ", " heading);
      inherit (lib.head descriptors) name;
      id = "${name}@${block.version}";
    }
  )
  (lib.foldl' step {
    path = [ ];
    blocks = { };
  } lines).blocks
