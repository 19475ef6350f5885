context@{ lib, util, ... }:
with lib;
let
  metaOf = import ./meta.nix context;
  refusalsOf = import ./policy.nix context;
  gather = name: packages: concatLists (catAttrs name packages);
in
{ hostPlatform, buildPlatform }:
let
  local = context // {
    inherit hostPlatform buildPlatform;
  };
  planOf = import ./plan.nix local;

  mkPackage =
    recipe:
    let
      finalAttrs = attrs // {
        finalPackage = package;
      };
      attrs = recipe finalAttrs;
      meta = metaOf attrs;
      refusals = refusalsOf hostPlatform meta attrs;
      plan = planOf finalAttrs;

      package = attrs.passthru or { } // {
        type = "package";
        name = "${attrs.pname}-${attrs.version}";
        inherit (attrs) pname version src;
        inherit
          attrs
          meta
          refusals
          plan
          ;
        inherit (hostPlatform) system;
        inputs = attrs.inputs or [ ];
        propagatedInputs = attrs.propagatedInputs or [ ];
        tools = attrs.tools or [ ];
        # Two variants of a package have one name, and both may be among the inputs.
        key = package.id;
        withPropagated = [ package ] ++ gather "withPropagated" package.propagatedInputs;
        visibleInputs = distinct (gather "withPropagated" (package.inputs ++ package.propagatedInputs));
        closure = distinct ([ package ] ++ gather "closure" (package.inputs ++ package.propagatedInputs));

        # Nothing can be built from a package that is refused.
        id =
          if refusals == [ ] then
            util.hashes.short plan
          else
            throw "${package.name} is refused: ${concatStringsSep "; " refusals}";
        path = "/depot/${package.id}-${package.name}";

        overrideAttrs =
          change:
          mkPackage (
            final:
            let
              previous = recipe final;
              changes = if isFunction change then change previous else change;
            in
            previous // (if isFunction changes then change final previous else changes)
          );
      };
    in
    package;
in
{
  inherit hostPlatform buildPlatform;
  mkPackage = recipe: mkPackage (toFunction recipe);
  fetch = import ./fetch.nix local;
}
