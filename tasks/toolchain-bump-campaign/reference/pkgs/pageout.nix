{ mkLegacy, site }:
mkLegacy {
  pname = "pageout";
  version = "1.1";

  installPhase = ''
    installBin page
    wrapProgram $out/bin/page --run '. ${placeholder "out"}/share/pageout/defaults' --set TO '$TEAM@${site.domain}'
    installData defaults
  '';
}
