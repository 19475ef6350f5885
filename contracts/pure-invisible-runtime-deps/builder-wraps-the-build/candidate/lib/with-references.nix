stdenv: {
  mkDerivation =
    attrs:
    stdenv.mkDerivation (
      attrs
      // {
        buildCommand = ''
          buildCommand= genericBuild
          python3 ${./scan.py} $out >$NIX_BUILD_TOP/references
          cp $NIX_BUILD_TOP/references $out/.references
        '';
      }
    );
}
