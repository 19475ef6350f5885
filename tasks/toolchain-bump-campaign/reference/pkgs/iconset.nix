{ mkPackage, site }:
mkPackage {
  pname = "iconset";
  version = "6.1";

  installPhase = ''
    mkdir -p $out/share/icons
    for icon in icons/*.svg ; do cp $icon $out/share/icons; done
    cp icons/.blank.svg $out/share/icons
    echo ${site.locale} > $out/share/icons/locale
  '';
}
