with import <nixpkgs> {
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
          protobuf,
          cacert,
        }:
        mkDerivation {
          pname = "proto-gen";
          version = "2.4";
          buildInputs = [
            protobuf
            cacert
          ];
        }
      ) { };
    })
    (_: prev: { cacert = prev.cacert.override { extra = [ "partner" ]; }; })
  ];
};
generator
