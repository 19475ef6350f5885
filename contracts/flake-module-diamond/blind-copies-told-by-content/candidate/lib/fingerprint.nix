# A hash of a flake's source and of all its inputs, direct or not.
let
  describe = flake: {
    source = import ./source.nix flake.outPath;
    inputs = builtins.mapAttrs (_: describe) (flake.inputs or { });
  };

  # `follows` can make a cycle (`site` may be the team's flake, which has us as an input),
  # so stop at a flake that we came through.
  hash =
    ancestors: node:
    let
      label = [
        node.source
        (builtins.mapAttrs (_: input: input.source) node.inputs)
      ];
      below =
        if builtins.elem label ancestors then
          null
        else
          builtins.mapAttrs (_: hash (ancestors ++ [ label ])) node.inputs;
    in
    builtins.hashString "sha256" (builtins.toJSON { inherit label below; });
in
flake: hash [ ] (describe flake)
