{ mkPackage, site }:
mkPackage {
  pname = "sampler";
  version = "1.0";

  prePatch = ''
    sed -i 1d expected
  '';
  buildPhase = ''
    head -n 3 < <(yes ${site.locale}) > sample
    wc -l < <(diff sample expected) > distance
  '';
  installPhase = ''
    installData sample distance
  '';
}
