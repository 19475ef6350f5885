context@{
  lib,
  util,
  systems,
  registry,
  ...
}:
with lib;
targets:
let
  recipeFor = import ./recipe.nix context;
  stdenvFor = import ../stdenv context;
  recipes = genAttrs registry.names (name: recipeFor (registry.entry name));
  python = import ./python context;
  withOverlays =
    overlays:
    fix (
      instantiate:
      memoFor (targets ++ map (target: target // { host = target.build; }) targets) (
        arguments@{
          host,
          build,
        }:
        let
          base = final: {
            inherit lib;
            stdenv = stdenvFor {
              hostPlatform = systems.elaborate host;
              buildPlatform = systems.elaborate build;
            };
            callPackage = util.customisation.callPackageWith final;

            # The packages that run on the machine that builds these.
            buildPackages = instantiate (arguments // { host = build; });
            pkgsStatic = instantiate (
              arguments // { host = "${final.stdenv.hostPlatform.cpu.name}-linux-musl"; }
            );
            extend = overlay: withOverlays (overlays ++ [ overlay ]) arguments;
          };

          catalogued = final: _: mapAttrs (_: recipe: final.callPackage recipe { }) recipes;

          layers = [
            catalogued
            python
            (import ./aliases.nix context)
          ]
          ++ overlays;
        in
        fix (foldl' (flip extends) base layers)
      )
    );
in
withOverlays
