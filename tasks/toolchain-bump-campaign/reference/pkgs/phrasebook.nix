{ mkLegacy, site }:
mkLegacy {
  pname = "phrasebook";
  version = "4.2";

  installPhase = ''
    installBin phrase
    installData ${site.locale}/phrases
    wrapProgram $out/bin/phrase --run "cd $out/share/phrasebook"
  '';
  preBuild = ''
    mkdir ${site.locale}
    cp phrases ${site.locale}
  '';
}
