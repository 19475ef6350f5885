{
  lib,
  stdenv,
  pkgs,
  pythonPackagesExtensions,
  self,
  scopeOverrides,
  version,
  enableOptimizations ? false,
  packageOverrides ? _: _: { },
}:
let
  stock = import ./scope.nix {
    inherit lib pkgs;
    python = self.override { enableOptimizations = false; };
    extensions = [ ];
  };
in
stdenv.mkDerivation (finalAttrs: {
  pname = "python3";
  inherit version;
  configureFlags = lib.optional enableOptimizations "--enable-optimizations";
  nativeBuildInputs = lib.optional enableOptimizations (stock.buildEnv (import ./training.nix stock));

  passthru = {
    pythonVersion = lib.versions.majorMinor finalAttrs.version;
    pkgs = import ./scope.nix {
      inherit lib pkgs;
      python = self;
      extensions = pythonPackagesExtensions ++ [ packageOverrides ] ++ scopeOverrides;
    };
    withPackages = select: self.pkgs.buildEnv (select self.pkgs);
  };
})
