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
  nodes = lib.mapAttrs (
    _:
    map (key: {
      inherit key;
    })
  ) users;
  rebuilds =
    key:
    lib.length (
      lib.genericClosure {
        startSet = [ { inherit key; } ];
        operator = each: nodes.${each.key};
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
lib.mapAttrs (
  name: direct:
  let
    count = rebuilds name;
  in
  {
    usedBy = direct;
    rebuilds = count;
    branch = branch count;
  }
) users
