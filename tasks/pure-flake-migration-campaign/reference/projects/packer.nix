{ nixpkgs, ci }:
with nixpkgs {
  overlays = [
    (final: prev: {
      zstd = prev.zstd.overrideAttrs (_: {
        flags = [ "--long" ];
      });
      packer =
        final.callPackage
          (
            {
              mkDerivation,
              zstd,
              level ? 3,
            }:
            mkDerivation {
              pname = "packer";
              version = "1.7";
              buildInputs = [ zstd ];
              flags = [ "-${toString level}" ];
            }
          )
          {
            level = if ci.stage == "staging" then 1 else 19;
          };
    })
  ];
};
packer
