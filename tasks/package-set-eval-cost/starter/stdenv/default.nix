context@{ lib, util, ... }:
{ hostPlatform, buildPlatform }:
let
  local = context // {
    inherit hostPlatform buildPlatform;
  };
  inherit (import ./inputs.nix local) propagated runtimeClosure;

  mkPackage =
    recipe:
    let
      finalAttrs = attrs // {
        finalPackage = package;
      };
      attrs = recipe finalAttrs;
      meta = import ./meta.nix local attrs;
      refusals = import ./policy.nix local attrs;
      plan = import ./plan.nix local finalAttrs;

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
        visibleInputs = propagated (package.inputs ++ package.propagatedInputs);
        closure = runtimeClosure package;

        # Nothing can be built from a package that is refused.
        id =
          if refusals == [ ] then
            util.hashes.short plan
          else
            throw "${package.name} is refused: ${lib.concatStringsSep "; " refusals}";
        path = "/depot/${package.id}-${package.name}";

        overrideAttrs =
          change:
          mkPackage (
            final:
            let
              previous = recipe final;
              changes = if lib.isFunction change then change previous else change;
            in
            previous // (if lib.isFunction changes then change final previous else changes)
          );
      };
    in
    package;
in
{
  inherit hostPlatform buildPlatform;
  mkPackage = recipe: mkPackage (lib.toFunction recipe);
  fetch = import ./fetch.nix local;
}
