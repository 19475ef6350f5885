{
  lib,
  stdenv,
  pkgs,
  pythonPackagesExtensions,
  version,
  enableOptimizations ? false,
  packageOverrides ? _: _: { },
}:
let
  trainer = pkgs.callPackage ./interpreter.nix { inherit version; };

  self = stdenv.mkDerivation (finalAttrs: {
    pname = "python3";
    inherit version;
    configureFlags = lib.optional enableOptimizations "--enable-optimizations";
    nativeBuildInputs = lib.optional enableOptimizations (trainer.withPackages (import ./training.nix));

    passthru = {
      pythonVersion = lib.versions.majorMinor finalAttrs.version;
      pkgs = import ./scope.nix {
        inherit lib pkgs;
        python = self;
        extensions = pythonPackagesExtensions ++ [ packageOverrides ];
      };
      withPackages = select: self.pkgs.buildEnv (select self.pkgs);
    };
  });
in
self
