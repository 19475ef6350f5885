{ lib, util }:
with lib;
rec {
  makeOverridable =
    function: arguments:
    let
      result = function arguments;
      changed = change: arguments // (if lib.isFunction change then change arguments else change);
    in
    result
    // {
      override = change: makeOverridable function (changed change);
      overrideAttrs = change: makeOverridable (given: (function given).overrideAttrs change) arguments;
    };

  callPackageWith =
    scope: function: explicit:
    let
      wanted = lib.functionArgs function;
      arguments = lib.intersectAttrs wanted scope // explicit;
      missing = lib.filter (name: !wanted.${name}) (attrNames (removeAttrs wanted (attrNames arguments)));
    in
    if missing == [ ] then
      makeOverridable function arguments
    else
      throw "nothing in scope is called ${lib.concatStringsSep ", " missing}";

  # A set inside `parent`, whose own members hide the parent's.
  makeScope =
    parent: members:
    lib.fix (
      self:
      members self
      // {
        callPackage = callPackageWith (parent // self);
        overrideScope = overlay: makeScope parent (lib.extends overlay members);
      }
    );
}
