{ nixpkgs }:
with nixpkgs {
  overlays = [
    (_: prev: {
      zlib = prev.zlib.overrideAttrs (_: {
        flags = [ "--compat" ];
      });
    })
    (final: prev: {
      generator = final.callPackage (
        {
          mkDerivation,
          protobuf_25,
          cacert,
        }:
        mkDerivation {
          pname = "proto-gen";
          version = "2.4";
          buildInputs = [
            protobuf_25 cacert
          ];
        }
      ) { };
    })
    (_: prev: { cacert = prev.cacert.override { extra = [ "partner" ]; }; })
  ];
};
generator
