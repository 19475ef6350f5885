{ lib, util }:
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
      arguments = util.attrs.only (lib.attrNames wanted) scope // explicit;
      missing = lib.attrNames (
        lib.filterAttrs (name: optional: !optional && !(arguments ? ${name})) wanted
      );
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
        callPackage = function: callPackageWith (parent // self) function;
        overrideScope = overlay: makeScope parent (lib.extends overlay members);
      }
    );

  isPackage = value: lib.isAttrs value && value.type or null == "package";
}
