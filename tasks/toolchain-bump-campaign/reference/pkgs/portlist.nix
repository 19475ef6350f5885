{ mkPackage, site }:
mkPackage {
  pname = "portlist";
  version = "1.3";

  prePatch = ''
    sed -i s,/tcp,, ports.csv
  '';
  buildPhase = ''
    echo "gateway, ${toString site.port}" >> ports.csv
    tab -Htn -s 2 -o = 1,2 ports.csv >| ports
  '';
  installPhase = ''
    install -Dm644 ports $out/etc/ports
  '';
}
