{ mkLegacy }:
mkLegacy {
  pname = "cachedirs";
  version = "1.0";

  dirs = [
    "thumbs"
    "pages"
  ];
  installPhase = ''
    for dir in $dirs; do mkdir -p $out/var/$dir; touch $out/var/$dir/.keep; done
    [ $(date -d @$SOURCE_DATE_EPOCH +%Y) -lt 1980 ] && echo reproducible > $out/var/mode
  '';
}
