{
  lib,
  stdenv,
  go,
  fetchGoModules,
  testVersion,
}:
let
  build =
    recipe:
    let
      given = recipe finalAttrs defaults;
      final = defaults // given;
      finalAttrs = final // {
        finalPackage = package;
      };

      downloaded = fetchGoModules {
        inherit go;
        inherit (final) src patches;
        name = "${final.pname}-${final.version}";
        hash = final.vendorHash;
      };

      defaults = {
        vendorHash = throw "${final.pname}: set vendorHash, or null if there are no dependencies";
        vendorOverrides = [ ];
        patches = [ ];
        tags = [ ];
        ldflags = [ ];
        subPackages = [ "." ];
        nativeBuildInputs = [ ];
        env = { };
        meta = { };
        passthru = { };
        goModules =
          if final.vendorHash == null then
            null
          else
            lib.foldl' (modules: modules.overrideAttrs) downloaded final.vendorOverrides;
        buildPhase = lib.escapeShellArgs (
          [
            "go"
            "build"
            "-tags=${lib.concatStringsSep "," final.tags}"
            "-ldflags=${toString final.ldflags}"
          ]
          ++ final.subPackages
        );
      };

      overrideAttrs = change: build (lib.composeExtensions recipe (lib.toExtension change));

      overrideVendor = change: overrideAttrs (old: { vendorOverrides = old.vendorOverrides ++ [ change ]; });

      package = import ./with-methods.nix lib { inherit overrideAttrs overrideVendor; } plain;
      plain = stdenv.mkDerivation (
        removeAttrs final (
          [
            "ldflags"
            "subPackages"
            "tags"
            "vendorHash"
            "vendorOverrides"
          ]
          # The default must not become a variable of the build.
          ++ lib.optional (!(given ? patches)) "patches"
        )
        // {
          nativeBuildInputs = [ go ] ++ final.nativeBuildInputs;
          env = {
            GOFLAGS = lib.optionalString (final.goModules != null) "-mod=vendor";
          }
          // final.env;
          meta = {
            mainProgram = final.pname;
          }
          // final.meta;
          passthru = final.passthru // {
            tests = {
              version = testVersion package;
            }
            // final.passthru.tests or { };
          };
        }
      );
    in
    package;
in
args: build (finalAttrs: _: lib.toFunction args finalAttrs)
