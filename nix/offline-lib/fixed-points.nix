# Fixed points and overlays.
{ lib, ... }:
let
  fix =
    recipe:
    let
      result = recipe result;
    in
    result;

  # The attributes `below`, as an overlay leaves them.
  overlaid =
    overlay: final: below:
    below // overlay final below;

  extends =
    overlay: recipe: final:
    overlaid overlay final (recipe final);

  composeExtensions =
    inner: outer: final: below:
    let
      changes = inner final below;
    in
    changes // outer final (below // changes);

  fixKeepingRecipe = recipe: fix (final: recipe final // { __unfix__ = recipe; });

  extensibleBy =
    method: recipe:
    let
      extender.${method} = overlay: extensibleBy method (extends overlay recipe);
    in
    fixKeepingRecipe (final: recipe final // extender);

  converge =
    step: current:
    let
      next = step current;
    in
    if next != current then converge step next else current;
in
{
  inherit
    composeExtensions
    converge
    extends
    fix
    ;
  fix' = fixKeepingRecipe;
  composeManyExtensions = lib.foldr composeExtensions (_: _: { });
  makeExtensible = extensibleBy "extend";
  makeExtensibleWithCustomName = extensibleBy;

  toExtension =
    change:
    if !lib.isFunction change then
      _: _: change
    else
      final: below:
      let
        takesBoth = lib.isFunction afterOne;
        afterOne = change below;
      in
      if takesBoth then change final below else afterOne;
}
