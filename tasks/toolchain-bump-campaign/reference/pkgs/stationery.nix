{ mkLegacy, site }:
mkLegacy {
  pname = "stationery";
  version = "1.5";

  buildPhase = ''
    cd letter
    pp page > ../letter.txt
    cd ../envelope
    mv logo-small logo
    pp page > ../envelope.txt
  '';
  LANGUAGE = site.locale;
  postBuild = ''
    cat stamp-box >> ../envelope.txt
  '';
  installPhase = ''
    cd ..
    installData *.txt
  '';
}
