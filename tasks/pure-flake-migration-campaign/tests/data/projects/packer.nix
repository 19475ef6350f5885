with import <nixpkgs> {
  overlays = [
    (final: prev: {
      zstd = prev.zstd.overrideAttrs (_: {
        flags = [ "--long" ];
      });
      packer =
        prev.callPackage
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
            level = if builtins.getEnv "DEPLOY_ENV" == "prod" then 19 else 1;
            threads = 4;
          };
    })
  ];
};
packer
