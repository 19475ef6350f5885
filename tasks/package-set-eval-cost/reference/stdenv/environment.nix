context@{
  lib,
  util,
  systems,
  registry,
  hostPlatform,
  buildPlatform,
  ...
}:
with lib;
let
  hardeningFor = memoFor ([ [ ] ] ++ catAttrs "hardening" registry.raw) (
    import ./hardening.nix context
  );
  prefix = optionalString (hostPlatform.system != buildPlatform.system) "${hostPlatform.triple}-";
  searchPath =
    directory: paths: if paths == [ ] then "" else concatStringsSep "${directory}:" paths + directory;

  toolchain = mapAttrs' (role: program: nameValuePair (toUpper role) (prefix + program)) {
    ar = "ar";
    cc = "cc";
    cxx = "c++";
    ld = "ld";
    ranlib = "ranlib";
    strip = "strip";
  };

  baseFor = mapAttrs (
    kind: _:
    util.attrs.mergeAll (
      [ toolchain ]
      ++ map (profile: profile.env) (
        filter (
          profile:
          systems.matchesAny (profile.platforms or [ "all" ]) hostPlatform
          && elem kind (profile.kinds or [ kind ])
        ) registry.profiles
      )
    )
  ) (import ./build-systems.nix context);
  renderedBase = mapAttrs (_: mapAttrs (_: toString)) baseFor;
in
attrs:
let
  inputs = catAttrs "path" attrs.finalPackage.visibleInputs;
  hardening = hardeningFor (attrs.hardening or [ ]);
  computed = {
    PATH = searchPath "/bin" (unique (catAttrs "path" attrs.tools or [ ]));
    PKG_CONFIG_PATH = searchPath "/lib/pkgconfig" inputs;
    CFLAGS = [
      "-march=${hostPlatform.cpu.march}"
    ]
    ++ hardening.cflags
    ++ map (input: "-I${input}/include") inputs;
    LDFLAGS =
      hardening.ldflags
      ++ optional hostPlatform.isStatic "-static"
      ++ map (input: "-L${input}/lib") inputs;
  };

  roots = listToAttrs (
    map (input: nameValuePair "${util.text.constantName input.pname}_ROOT" input.path) (
      attrs.inputs or [ ]
    )
  );
  own = computed // roots;
  env = attrs.env or { };

  # Only the variables that the package touches are merged and rendered again.
  usual = util.attrs.merge (intersectAttrs (own // env) baseFor.${attrs.kind}) own;
in
removeAttrs renderedBase.${attrs.kind} (attrNames env)
// mapAttrs (_: toString) (if env == { } then usual else util.attrs.merge usual env)
