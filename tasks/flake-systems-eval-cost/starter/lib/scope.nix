{ lib, ... }:
rec {
  overridable =
    recipe: arguments:
    let
      result = recipe arguments;
    in
    result
    // {
      override = changes: overridable recipe (arguments // changes);
      overrideAttrs = change: overridable (given: (recipe given).overrideAttrs change) arguments;
    };

  callWith =
    available: source: given:
    let
      recipe = if lib.isFunction source then source else import source;
      wanted = lib.attrNames (lib.functionArgs recipe);
    in
    overridable recipe (
      lib.getAttrs (lib.filter (name: available ? ${name}) wanted) available // given
    );

  # A recipe is given one value for each package, and `mkDerivation` takes from it the build for
  # the machine that runs it.
  splice =
    forBuild: forHost:
    lib.mapAttrs (
      name: value:
      if lib.isDerivation value && forBuild ? ${name} then
        value // { onBuild = forBuild.${name}; }
      else
        value
    ) forHost;

  layered = base: overlays: lib.fix (lib.extends (lib.composeManyExtensions overlays) base);
}
