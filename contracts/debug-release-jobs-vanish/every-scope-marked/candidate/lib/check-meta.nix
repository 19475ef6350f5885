{ lib, platform }:

meta:
let
  listed = lib.any (
    entry: if lib.isString entry then entry == platform.system else lib.matchAttrs entry platform
  );

  # Any one test settles a reason, whatever is wrong with another.
  tests = {
    broken = [ (meta.broken or false) ];
    unsupported = [
      (!listed (meta.platforms or [ platform.system ]))
      (listed (meta.badPlatforms or [ ]))
    ];
    excluded = [ (!listed (meta.hydraPlatforms or [ platform.system ])) ];
  };
in
lib.mapAttrs (_: lib.any lib.id) tests
// {
  surely = lib.mapAttrs (_: lib.any (test: (builtins.tryEval test).value)) tests;
}
