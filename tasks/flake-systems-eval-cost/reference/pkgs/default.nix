# One revision of the base package set. `pins` has the versions in which it differs from the recipes.
{
  lib,
  util,
  locked,
  pins,
}@revision:
{
  system,
  target ? system,
  variant ? "release",
  overlays ? [ ],
  # What has been made already: the native set with the same overlays, and the compiler.
  native ? import ./. revision { inherit system overlays nativeCompiler; },
  nativeCompiler ? null,
}@arguments:
let
  instantiate = import ./. revision;
  isPlain = target == system && variant == "release";
  recipes = import ./recipes;

  pinned =
    _: prev:
    lib.mapAttrs (
      name: version:
      prev.${name}.overrideAttrs (_: {
        inherit version;
      })
    ) pins;

  stage =
    {
      compiler,
      host,
      adapters,
      tools,
      layers,
    }:
    util.scope.layered (
      final:
      {
        inherit lib;
        buildPlatform = util.platform.elaborate system;
        hostPlatform = util.platform.elaborate host;
        buildPackages = tools final;
        mkDerivation = import ./stdenv.nix {
          inherit
            lib
            util
            system
            host
            compiler
            adapters
            ;
        };
        callPackage = util.scope.callWith (
          if host == system && adapters == [ ] then final else util.scope.splice final.buildPackages final
        );
      }
      // lib.mapAttrs (_: recipe: final.callPackage recipe { }) recipes
    ) ([ pinned ] ++ layers);

  # Each compiler is built by the one before. Overlays and variants do not reach the bootstrap.
  seed = util.drv.make {
    name = "bootstrap-tools";
    inherit system;
    env.rev = locked.rev;
    inputs = [ ];
    size = 40;
  };
  bootstrap =
    if nativeCompiler != null then
      nativeCompiler
    else
      lib.foldl' (
        compiler: _:
        (stage {
          inherit compiler;
          host = system;
          adapters = [ ];
          tools = lib.id;
          layers = [ ];
        }).gcc
      ) seed (lib.range 1 2);

  crossCompiler = util.drv.make {
    name = "${(util.platform.elaborate target).triple}-gcc";
    inherit system;
    env.target = target;
    inputs = [ bootstrap ];
    size = 90;
  };
in
stage {
  compiler = if target == system then bootstrap else crossCompiler;
  host = target;
  adapters =
    (import ./variants.nix { inherit lib; }).${variant} or (throw "unknown variant ${variant}");
  tools = final: if isPlain then final else native;
  layers = [
    (_: _: {
      inherit variant bootstrap;
      extend =
        overlay:
        instantiate (removeAttrs arguments [ "native" ] // { overlays = overlays ++ [ overlay ]; });
    })
  ]
  ++ overlays;
}
