{ mkLegacy, site }:
mkLegacy {
  pname = "searchpath";
  version = "2.0";

  installPhase = ''
    installBin where
    wrapProgram $out/bin/where --prefix PLACES : /opt --prefix PLACES : /srv/${site.locale}
    ln -s where $out/bin/which-place
    ln -s ../share/where/index $out/bin/where-index
  '';
}
