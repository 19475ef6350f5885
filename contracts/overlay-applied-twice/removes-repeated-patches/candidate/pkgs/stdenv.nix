{ lib, compiler }:
let
  withFlags = flags: {
    inherit flags;
    addFlags = more: withFlags (flags ++ more);
    mkDerivation = attrs: build flags (_: attrs);
  };

  build =
    flags: recipe:
    let
      attrs = {
        patches = [ ];
        configureFlags = [ ];
        buildInputs = [ ];
      }
      // recipe attrs;
    in
    derivation (
      attrs
      // {
        inherit compiler;
        name = "${attrs.pname}-${attrs.version}";
        system = "x86_64-linux";
        builder = "${compiler}/bin/build";
        CFLAGS = flags;
        patches = lib.unique attrs.patches;
      }
    )
    // {
      overrideAttrs = change: build flags (_: attrs // lib.toFunction change attrs);
    };
in
withFlags [ "-O2" ]
