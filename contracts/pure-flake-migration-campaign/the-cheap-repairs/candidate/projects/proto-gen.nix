{ nixpkgs }:
with nixpkgs {
  overlays = [
    (_: prev: {
      zlib = prev.zlib.overrideAttrs (_: {
        flags = [ "--compat" ];
      });
    })
    (final: prev: {
      generator = prev.callPackage (
        {
          mkDerivation,
          protobuf_25,
          cacert,
        }:
        mkDerivation {
          pname = "proto-gen";
          version = "2.4";
          buildInputs = [
            protobuf_25
            cacert
          ];
        }
      ) { inherit (final) cacert; };
    })
    (_: prev: { cacert = prev.cacert.override { extra = [ "partner" ]; }; })
  ];
};
generator
