{ mkLegacy, site }:
mkLegacy {
  pname = "shellrc";
  version = "1.0";

  installPhase = ''
    mkdir -p $out/etc
    cat parts/{.,1,0}* > $out/etc/shellrc
    substituteInPlace $out/etc/shellrc --replace LOCALE ${site.locale}
  '';
}
