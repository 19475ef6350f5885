stdenv: {
  mkDerivation =
    attrs:
    stdenv.mkDerivation (
      attrs
      // {
        buildCommand = ''
          buildCommand= genericBuild
          for output in $outputs; do
            python3 ${./scan.py} ''${!output} >$NIX_BUILD_TOP/references
            cp $NIX_BUILD_TOP/references ''${!output}/.references
          done
        '';
      }
    );
}
