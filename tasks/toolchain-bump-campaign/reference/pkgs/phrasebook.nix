{ mkPackage, site }:
mkPackage {
  pname = "phrasebook";
  version = "4.2";

  installPhase = ''
    installBin phrase
    install -Dm644 {,$out/share/phrasebook/}${site.locale}/phrases
    wrapProgram $out/bin/phrase --chdir $out/share/phrasebook
  '';
  preBuild = ''
    mkdir ${site.locale}
    cut -d= -f2 phrases > ${site.locale}/phrases
  '';
}
