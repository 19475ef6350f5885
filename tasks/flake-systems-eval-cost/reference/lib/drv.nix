{ lib, ... }:
with lib;
rec {
  make =
    {
      name,
      system,
      env,
      # More of `env`, which is strings already.
      text ? { },
      inputs,
      references ? [ ],
      size ? 1,
    }:
    let
      empty = filter (name: env.${name} == [ ] || env.${name} == null) (attrNames env);
      rendered = mapAttrs (_: toString) (removeAttrs env empty) // text;
      digest = hashString "sha256" (toJSON [
        name
        system
        rendered
        (attrNames (listToAttrs (catAttrs "entry" inputs)))
      ]);
    in
    rec {
      key = outPath;
      entry = {
        name = outPath;
        value = null;
      };
      type = "derivation";
      inherit
        name
        system
        inputs
        references
        size
        ;
      env = rendered;
      outPath = "/nix/store/${substring 0 16 digest}-${name}";
    };

  pathsOf = catAttrs "outPath";

  # The first of each, in the order given.
  distinct = reach (_: [ ]);

  # Breadth first.
  reach = operator: startSet: genericClosure { inherit operator startSet; };
  needed = reach (getAttr "references");

  # All that `edge` leads to from the roots, each after what it leads to.
  closure =
    edge: roots:
    let
      visit =
        done: drv:
        if elem drv.outPath (pathsOf done) then done else foldl' visit done drv.${edge} ++ [ drv ];
    in
    foldl' visit [ ] roots;

  totalSize = drvs: foldl' add 0 (catAttrs "size" drvs);
}
