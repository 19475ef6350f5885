context@{
  lib,
  util,
  systems,
  registry,
  ...
}:
let
  instantiate =
    arguments@{
      host,
      build,
      overlays,
    }:
    let
      base = final: {
        inherit lib;
        stdenv = import ../stdenv context {
          hostPlatform = systems.elaborate host;
          buildPlatform = systems.elaborate build;
        };
        callPackage = util.customisation.callPackageWith final;

        # The packages that run on the machine that builds these.
        buildPackages = instantiate (arguments // { host = build; });
        pkgsStatic = instantiate (
          arguments // { host = "${final.stdenv.hostPlatform.cpu.name}-linux-musl"; }
        );
        extend = overlay: instantiate (arguments // { overlays = overlays ++ [ overlay ]; });
      };

      catalogued =
        final: _:
        lib.genAttrs registry.names (
          name: final.callPackage (import ./recipe.nix context (registry.entry name)) { }
        );

      layers = [
        catalogued
        (import ./python context)
        (import ./aliases.nix context)
      ]
      ++ overlays;
    in
    lib.fix (lib.foldl' (lib.flip lib.extends) base layers);
in
instantiate
