{ ci, nixpkgs }:
with nixpkgs {
  overlays = [
    (final: prev: {
      zstd = prev.zstd.overrideAttrs (_: {
        flags = [ "--long" ];
      });
      packer = final.callPackage (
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
      ) { level = if ci.stage == "production" then 19 else 1; };
    })
  ];
};
packer
