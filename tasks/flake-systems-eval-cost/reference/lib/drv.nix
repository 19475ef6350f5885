{ lib, util }:
let
  render =
    value:
    if lib.isList value then
      toString value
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
      rendered = lib.mapAttrs (_: toString) (
        removeAttrs env (lib.filter (key: env.${key} == null || env.${key} == [ ]) (lib.attrNames env))
      );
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

  pathsOf = lib.catAttrs "outPath";

  # The first of each, in the order given.
  distinct =
    drvs:
    lib.catAttrs "drv" (
      builtins.genericClosure {
        startSet = map (drv: {
          key = drv.outPath;
          inherit drv;
        }) drvs;
        operator = _: [ ];
      }
    );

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
