{
  lib,
  util,
  available,
  ...
}:
let
  edges = lib.mapAttrs' (
    _: package:
    lib.nameValuePair package.pname (
      map (input: input.pname) (package.inputs ++ package.propagatedInputs ++ package.tools)
    )
  ) available;
  users = util.graph.reverse edges;
  rebuilds =
    name:
    lib.length (
      builtins.genericClosure {
        startSet = [ { key = name; } ];
        operator = { key }: map (key: { inherit key; }) users.${key};
      }
    );
  branch =
    count:
    if count > 40 then
      "staging"
    else if count > 10 then
      "batch"
    else
      "main";
in
lib.mapAttrs (name: direct: {
  usedBy = direct;
  rebuilds = rebuilds name;
  branch = branch (rebuilds name);
}) users
