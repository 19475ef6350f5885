{ mkLegacy }:
mkLegacy {
  pname = "asset-tags";
  version = "1.9";

  buildPhase = ''
    tab -d : -s 1 -u 2 assets | while read -r kind; do
      next=$((next + 100))
      echo "$kind $next"
    done > ranges
    substituteInPlace tag --replace @next@ $next
  '';
  installPhase = ''
    installBin tag
    installMan tag.1
    installMan ranges.7
    installData ranges
  '';
}
