{ mkLegacy, site }:
mkLegacy {
  pname = "portlist";
  version = "1.3";

  buildPhase = ''
    echo "gateway, ${toString site.port}" >> ports.csv
    tab -s 2 -o = 1,2 ports.csv > ports
  '';
  installPhase = ''
    install -Dm644 ports $out/etc/ports
  '';
}
