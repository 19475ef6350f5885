# callPackage, override and package scopes.
{ lib, ... }:
let
  inherit (builtins) isAttrs;
  inherit (lib) functionArgs isFunction mirrorFunctionArgs;

  # The result of `build given`, with the means to build it differently.
  buildOverridably =
    build: given:
    let
      built = build given;
      override = mirrorFunctionArgs build (
        change: buildOverridably build (given // lib.toFunction change given)
      );
      thenApply = adjust: buildOverridably (mirrorFunctionArgs build (again: adjust (build again))) given;
      methods = {
        inherit override;
        overrideDerivation = change: thenApply (package: lib.overrideDerivation package change);
      }
      // lib.optionalAttrs (built ? overrideAttrs) {
        overrideAttrs = change: thenApply (package: package.overrideAttrs change);
      };
    in
    if isAttrs built then
      built // methods
    else if isFunction built then
      mirrorFunctionArgs built built // { inherit override; }
    else
      built;

  makeOverridable =
    build:
    let
      plain = mirrorFunctionArgs build (buildOverridably build);
      ownOverride = lib.optionalAttrs (build ? override) {
        override = change: makeOverridable (build.override change);
      };
    in
    if isAttrs build then build // plain // ownOverride else plain;

  load = recipe: if isFunction recipe then recipe else import recipe;
  argumentsFor =
    build: available: explicit:
    builtins.intersectAttrs (functionArgs build) available // explicit;

  callPackageWith =
    available: recipe: explicit:
    let
      build = load recipe;
      given = argumentsFor build available explicit;
      unmet = builtins.attrNames (
        lib.filterAttrs (name: hasDefault: !hasDefault && !(given ? ${name})) (functionArgs build)
      );
    in
    if unmet != [ ] then
      abort "lib.callPackageWith: nothing provides the argument \"${builtins.head unmet}\""
    else
      builtins.seq given (makeOverridable build given);

  callPackagesWith =
    available: recipe: explicit:
    let
      build = load recipe;
      given = argumentsFor build available explicit;
      packages = build given;
      member = name: _: makeOverridable (mirrorFunctionArgs build (again: (build again).${name})) given;
    in
    if !lib.isDerivation packages then
      builtins.mapAttrs member packages
    else
      throw "lib.callPackagesWith: this is one package and not a set of them; use callPackage";

  makeScope =
    outerNewScope: packages:
    lib.fix (
      scope:
      {
        callPackage = scope.newScope { };
      }
      // packages scope
      // {
        inherit packages;
        newScope = extra: outerNewScope (scope // extra);
        overrideScope = overlay: makeScope outerNewScope (lib.extends overlay packages);
      }
    );

  extendDerivation =
    allowed: extra: package:
    let
      outputNames = package.outputs or [ "out" ];
      guardedPaths =
        source:
        lib.genAttrs [ "drvPath" "outPath" ] (
          attribute:
          assert allowed;
          source.${attribute}
        );
      outputs = lib.genAttrs outputNames (
        name:
        shared
        // guardedPaths package.${name}
        // lib.getAttrs [ "outputName" "type" ] package.${name}
        // lib.optionalAttrs (extra ? overrideAttrs) {
          overrideAttrs = change: (extra.overrideAttrs change).${name};
        }
        // {
          outputSpecified = true;
        }
      );
      shared = package // outputs // { all = lib.attrVals outputNames outputs; } // extra;
    in
    shared // guardedPaths package;
in
{
  inherit
    callPackageWith
    callPackagesWith
    extendDerivation
    makeOverridable
    makeScope
    ;
}
