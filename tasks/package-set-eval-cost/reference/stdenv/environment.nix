context@{
  lib,
  util,
  systems,
  registry,
  hostPlatform,
  buildPlatform,
  ...
}:
attrs:
let
  inputs = attrs.finalPackage.visibleInputs;
  hardening =
    if attrs.hardening or [ ] == [ ] then
      context.usualHardening
    else
      import ./hardening.nix context attrs.hardening;
  prefix = lib.optionalString (hostPlatform.system != buildPlatform.system) "${hostPlatform.triple}-";
  searchPath =
    directory: packages:
    lib.concatStringsSep ":" (lib.unique (map (package: "${package.path}/${directory}") packages));

  toolchain = lib.mapAttrs (_: program: prefix + program) {
    AR = "ar";
    CC = "cc";
    CXX = "c++";
    LD = "ld";
    RANLIB = "ranlib";
    STRIP = "strip";
  };

  profiles = lib.filter (
    profile:
    systems.matchesAny (profile.platforms or [ "all" ]) hostPlatform
    && lib.elem attrs.kind (profile.kinds or [ attrs.kind ])
  ) registry.profiles;

  computed = {
    PATH = searchPath "bin" (attrs.tools or [ ]);
    PKG_CONFIG_PATH = searchPath "lib/pkgconfig" inputs;
    CFLAGS = [
      "-march=${hostPlatform.cpu.march}"
    ]
    ++ hardening.cflags
    ++ map (input: "-I${input.path}/include") inputs;
    LDFLAGS =
      hardening.ldflags
      ++ lib.optional hostPlatform.isStatic "-static"
      ++ map (input: "-L${input.path}/lib") inputs;
  };

  roots = lib.listToAttrs (
    map (input: lib.nameValuePair "${util.text.constantName input.pname}_ROOT" input.path) (
      attrs.inputs or [ ]
    )
  );
in
lib.mapAttrs (_: toString) (
  util.attrs.mergeAll (
    [ toolchain ]
    ++ map (profile: profile.env) profiles
    ++ [
      computed
      roots
      (attrs.env or { })
    ]
  )
)
