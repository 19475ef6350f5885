{ mkPackage, site }:
mkPackage {
  pname = "dns-zones";
  version = "1.0";

  buildPhase = ''
    serial=$(date -d @1 +%Y%m%d)
    origin=${site.domain}
    export serial origin
    substituteAll zone.in zone
    { grep -v '^;' extra || true; } | sort >> zone
    tab -H -o ' A 10.0.0.' 1,3 hosts.csv >> zone
  '';
  installPhase = ''
    install -Dm644 zone $out/etc/zones/$origin
  '';
}
