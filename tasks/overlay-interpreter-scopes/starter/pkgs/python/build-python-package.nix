{ stdenv, python }:

{
  dependencies ? [ ],
  ...
}@attrs:

stdenv.mkDerivation (
  finalAttrs:
  removeAttrs attrs [ "dependencies" ]
  // {
    name = "python${python.pythonVersion}-${finalAttrs.pname}-${finalAttrs.version}";
    nativeBuildInputs = [ python ] ++ attrs.nativeBuildInputs or [ ];
    propagatedBuildInputs = dependencies;
    passthru = attrs.passthru or { } // {
      pythonModule = python;
    };
  }
)
