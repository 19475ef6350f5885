# Builds one of upstream's releases. `forgeFlags` go to Forge, after the folders.
{
  lib,
  stdenv,
  upstream,
}:
{
  pname,
  version,
  forgeFlags ? [ ],
  nativeBuildInputs ? [ ],
  ...
}@attrs:
stdenv.mkDerivation (
  {
    src = upstream.sources."${pname}-${version}";
    FORGE_LOADER = "${upstream.loader}/bin/loader";

    phases = "installPhase fixupPhase";
    installPhase = ''
      runHook preInstall
      mkdir -p $out
      (
        cd $src
        forge --prefix=$out --bindir=''${!outputBin}/bin --libdir=''${!outputLib}/lib $forgeFlags
      )
      for output in $outputs; do
        [[ -e ''${!output} ]] || mkdir ''${!output}
      done
      runHook postInstall
    '';
    dontPatchShebangs = true;
  }
  // attrs
  // {
    forgeFlags = lib.flatten forgeFlags;
    nativeBuildInputs = nativeBuildInputs ++ [ upstream.forge ];
  }
)
