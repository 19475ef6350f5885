{ mkLegacy, site }:
mkLegacy {
  pname = "sampler";
  version = "1.0";

  buildPhase = ''
    yes ${site.locale} | head -n 3 > sample
    diff sample expected | wc -l > distance
  '';
  installPhase = ''
    installData sample distance
  '';
}
