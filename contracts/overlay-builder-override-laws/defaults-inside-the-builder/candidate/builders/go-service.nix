{
  lib,
  buildGoModule,
  runCommand,
}:
let
  service =
    recipe:
    let
      given = recipe finalAttrs defaults;
      finalAttrs = defaults // given // { finalPackage = package; };
      defaults =
        lib.genAttrs [ "vendorOverrides" "patches" "tags" "ldflags" "nativeBuildInputs" ] (_: [ ])
        // lib.genAttrs [ "env" "meta" "passthru" ] (_: { })
        // lib.genAttrs [ "goModules" "buildPhase" ] (name: (without [ name ]).${name})
        // {
          subPackages = [ "." ];
          port = 8080;
          user = finalAttrs.pname;
          postInstall = "";
        };

      listens = runCommand "${package.name}-test-listens" { } ''
        probe-port ${toString finalAttrs.port} ${lib.getExe package}
        touch $out
      '';
      without =
        names:
        buildGoModule (
          removeAttrs given (names ++ [ "port" "user" ])
          // {
            ldflags = finalAttrs.ldflags ++ [ "-X main.port=${toString finalAttrs.port}" ];
            postInstall = finalAttrs.postInstall + "install-unit --user ${finalAttrs.user} $out/bin/${finalAttrs.pname}\n";
            passthru = finalAttrs.passthru // { tests = { inherit listens; } // finalAttrs.passthru.tests or { }; };
          }
        );

      package = import ./with-methods.nix lib rec {
        overrideAttrs = change: service (lib.composeExtensions recipe (lib.toExtension change));
        overrideVendor = change: overrideAttrs (old: { vendorOverrides = old.vendorOverrides ++ [ change ]; });
      } (without [ ]);
    in
    package;
in
args: service (finalAttrs: _: lib.toFunction args finalAttrs)
