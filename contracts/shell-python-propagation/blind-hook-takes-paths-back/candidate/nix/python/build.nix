{
  lib,
  stdenvNoCC,
  makeWrapper,
  python3,
  isApplication ? false,
}:

recipe:
stdenvNoCC.mkDerivation (
  finalAttrs:
  let
    attrs = lib.toFunction recipe finalAttrs;
  in
  {
    inherit (python3) sitePackages;
    pythonInterpreter = lib.getExe python3;
    pythonIsApplication = isApplication;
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
