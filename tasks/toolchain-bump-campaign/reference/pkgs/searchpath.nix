{ mkPackage, site }:
mkPackage {
  pname = "searchpath";
  version = "2.0";

  installPhase = ''
    installBin where
    wrapProgram $out/bin/where --set FALLBACK "" --prefix PLACES : /opt --prefix PLACES : /srv/${site.locale}
    ln -s where $out/bin/which-place
  '';
}
