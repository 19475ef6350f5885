{
  lib,
  stdenvNoCC,
  makeWrapper,
  python3,
}:

attrs:
stdenvNoCC.mkDerivation (
  {
    inherit (python3) sitePackages;
    pythonInterpreter = lib.getExe python3;
    pythonLauncher = ./launch.py;
    pythonHider = ./hider;
    installPhase = "pythonInstallPhase";
  }
  // attrs
  // {
    nativeBuildInputs = [
      makeWrapper
      python3
      "${./hook}"
    ]
    ++ attrs.nativeBuildInputs or [ ];
    propagatedBuildInputs = attrs.propagatedBuildInputs or [ ] ++ [ python3 ];
  }
)
