{ mkLegacy }:
mkLegacy {
  pname = "libcolor";
  version = "1.1";

  themes = [
    "plain"
    "bold"
  ];
  installPhase = ''
    mkdir -p $out/include
    for theme in $themes; do cat $theme.sh >> $out/include/color.sh; done
  '';
}
