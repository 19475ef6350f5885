final: prev:
let
  inherit (final) lib;

  # Calls the file again for each override, and replays the other changes on its result.
  replay =
    package: steps:
    let
      thenDo = method: change: replay package (steps ++ [ (done: done.${method} change) ]);
    in
    import ../builders/outputs.nix lib (lib.pipe package steps) (
      finish:
      lib.genAttrs [ "overrideAttrs" "overrideVendor" ] (method: change: finish (thenDo method change))
      // {
        override = package.override // {
          __functor = _: change: finish (replay (package.override change) steps);
        };
      }
    );
in
{
  newScope =
    extra: file: args:
    let
      package = prev.newScope extra file args;
    in
    if package ? overrideVendor then replay package [ ] else package;

  buildGoModule = final.callPackage ../builders/go-module.nix { };
  buildGoService = final.callPackage ../builders/go-service.nix { };
  fetchGoModules = final.callPackage ../builders/fetch-go-modules.nix { };
  fetchRelease = final.callPackage ../builders/fetch-release.nix { };
  testVersion = final.callPackage ../builders/test-version.nix { };

  go = final.go_1_22;
  go_1_21 = final.callPackage ./go.nix { version = "1.21.13"; };
  go_1_22 = final.callPackage ./go.nix { version = "1.22.6"; };

  logship = final.callPackage ./logship.nix { };
  metricsd = final.callPackage ./metricsd.nix { };
  slugify = final.callPackage ./slugify.nix { };
}
