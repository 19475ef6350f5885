{ mkLegacy, site }:
mkLegacy {
  pname = "iconset";
  version = "6.1";

  installPhase = ''
    mv icons/{house,home}.svg
    mkdir -p $out/share/icons
    for icon in icons/*.svg icons/*.png; do cp $icon $out/share/icons; done
    echo ${site.locale} > $out/share/icons/locale
  '';
}
