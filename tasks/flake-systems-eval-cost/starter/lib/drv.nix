{ lib, util }:
let
  render =
    value:
    if lib.isList value then
      lib.concatMapStringsSep " " render value
    else if lib.isDerivation value then
      value.outPath
    else if lib.isBool value then
      lib.optionalString value "1"
    else
      toString value;
in
rec {
  make =
    {
      name,
      system,
      env,
      inputs,
      references ? [ ],
      size ? 1,
    }:
    let
      rendered = lib.mapAttrs (_: render) (lib.filterAttrs (_: value: value != null && value != [ ]) env);
      digest = builtins.hashString "sha256" (
        builtins.toJSON [
          name
          system
          rendered
          (util.sets.sorted (pathsOf inputs))
        ]
      );
    in
    {
      type = "derivation";
      inherit
        name
        system
        inputs
        references
        size
        ;
      env = rendered;
      outPath = "/nix/store/${lib.substring 0 16 digest}-${name}";
    };

  pathsOf = map (drv: drv.outPath);

  # The first of each, in the order given.
  distinct =
    drvs:
    lib.foldl' (
      kept: drv: if lib.elem drv.outPath (pathsOf kept) then kept else kept ++ [ drv ]
    ) [ ] drvs;

  # All that `edge` leads to from the roots, each after what it leads to.
  closure =
    edge: roots:
    let
      visit =
        done: drv:
        if lib.elem drv.outPath (pathsOf done) then done else lib.foldl' visit done drv.${edge} ++ [ drv ];
    in
    lib.foldl' visit [ ] roots;

  totalSize = drvs: util.sets.sum (map (drv: drv.size) drvs);
}
