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

stdenv.mkDerivation (finalAttrs: {
  pname = "python3";
  inherit version;
  configureFlags = lib.optional enableOptimizations "--enable-optimizations";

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
