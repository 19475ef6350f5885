# Gives a builder of written-out arguments its `finalAttrs` and its override methods.
lib: moreDefaults: builder:
let
  build =
    changes:
    let
      computed = name: (builder (removeAttrs given [ name ])).${name};
      defaults = {
        vendorOverrides = [ ];
        patches = [ ];
        tags = [ ];
        ldflags = [ ];
        subPackages = [ "." ];
        nativeBuildInputs = [ ];
        env = { };
        meta = { };
        passthru = { };
        goModules = computed "goModules";
        buildPhase = computed "buildPhase";
      }
      // moreDefaults given;
      given = lib.foldl' (old: change: old // change finalAttrs (defaults // old)) { } changes;
      finalAttrs = defaults // given // { finalPackage = package; };

      methods = {
        overrideAttrs = change: build (changes ++ [ (lib.toExtension change) ]);
        overrideVendor =
          change: methods.overrideAttrs (old: {
            vendorOverrides = old.vendorOverrides ++ [ change ];
          });
      };
      package = import ./with-methods.nix lib methods (builder (given // { inherit (finalAttrs) patches; }));
    in
    package;
in
args: build [ (finalAttrs: _: lib.toFunction args finalAttrs) ]
