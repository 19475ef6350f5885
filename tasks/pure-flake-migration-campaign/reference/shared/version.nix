ci:
let
  tag = toString (builtins.match "refs/tags/(.*)" ci.ref);
in
if tag != "" then builtins.substring 1 99 tag else "0.0.${toString ci.run}"
