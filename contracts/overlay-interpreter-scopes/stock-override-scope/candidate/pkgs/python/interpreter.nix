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
  # Its libraries are the stock ones, as a change to them must not rebuild the interpreter.
  trainer = (self.changeScopeOverrides (_: [ ])).override {
    enableOptimizations = false;
    pythonPackagesExtensions = [ ];
    packageOverrides = _: _: { };
  };
in
stdenv.mkDerivation (finalAttrs: {
  pname = "python3";
  inherit version;
  configureFlags = lib.optional enableOptimizations "--enable-optimizations";
  nativeBuildInputs = lib.optional enableOptimizations (trainer.withPackages (import ./training.nix));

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
