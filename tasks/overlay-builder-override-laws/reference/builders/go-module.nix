{
  lib,
  stdenv,
  go,
  fetchGoModules,
  testVersion,
}:
let
  build =
    {
      pname,
      version,
      src,
      vendorHash ? throw "${pname}: set vendorHash, or null if there are no dependencies",
      vendorOverrides ? [ ],
      patches ? [ ],
      tags ? [ ],
      ldflags ? [ ],
      subPackages ? [ "." ],
      nativeBuildInputs ? [ ],
      passthru ? { },
      meta ? { },
      ...
    }@args:
    let
      downloaded = fetchGoModules {
        inherit go src patches;
        name = "${pname}-${version}";
        hash = vendorHash;
      };

      goModules =
        args.goModules or (
          if vendorHash == null then
            null
          else
            lib.foldl' (modules: modules.overrideAttrs) downloaded vendorOverrides
        );

      buildPhase = lib.escapeShellArgs (
        [
          "go"
          "build"
          "-tags=${lib.concatStringsSep "," tags}"
          "-ldflags=${toString ldflags}"
        ]
        ++ subPackages
      );

      package = stdenv.mkDerivation (
        {
          inherit buildPhase;
        }
        // removeAttrs args [
          "ldflags"
          "subPackages"
          "tags"
          "vendorHash"
          "vendorOverrides"
        ]
        // {
          inherit goModules;
          nativeBuildInputs = [ go ] ++ nativeBuildInputs;
          env = {
            GOFLAGS = lib.optionalString (goModules != null) "-mod=vendor";
          }
          // args.env or { };
          meta = {
            mainProgram = pname;
          }
          // meta;
          passthru = passthru // {
            tests = {
              version = testVersion package;
            }
            // passthru.tests or { };
          };
        }
      );
    in
    package;
in
import ./overridable.nix lib (_: { }) build
