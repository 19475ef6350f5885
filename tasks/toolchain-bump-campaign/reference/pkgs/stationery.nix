{ mkPackage, site }:
mkPackage {
  pname = "stationery";
  version = "1.5";

  buildPhase = ''
    cd letter
    pp -DLANGUAGE=${site.locale} -I../shared page > ../letter.txt
    cd ../envelope
    pp -DLANGUAGE=${site.locale} page > ../envelope.txt
  '';
  LANGUAGE = site.locale;
  postBuild = ''
    cd envelope
    cat stamp-box >> ../envelope.txt
  '';
  installPhase = ''
    runHook postBuild
    cd ..
    installData *.txt
  '';
}
