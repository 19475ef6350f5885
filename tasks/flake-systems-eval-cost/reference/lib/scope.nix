{ lib, ... }:
rec {
  overridable = recipe: arguments: wrap recipe arguments (recipe arguments);
  wrap =
    recipe: arguments: result:
    result
    // {
      override = changes: overridable recipe (arguments // changes);
      overrideAttrs =
        change: wrap (given: (recipe given).overrideAttrs change) arguments (result.overrideAttrs change);
    };

  callWith =
    available: source: given:
    let
      recipe = if lib.isFunction source then source else import source;
    in
    overridable recipe (builtins.intersectAttrs (builtins.functionArgs recipe) available // given);

  # A recipe is given one value for each package, and `mkDerivation` takes from it the build for
  # the machine that runs it.
  splice =
    forBuild: forHost:
    lib.mapAttrs (
      name: value:
      if value ? outPath && forBuild ? ${name} then value // { onBuild = forBuild.${name}; } else value
    ) forHost;

  layered =
    base: overlays:
    lib.fix (final: lib.foldl' (prev: overlay: prev // overlay final prev) (base final) overlays);
}
