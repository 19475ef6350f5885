{ mkLegacy, site }:
mkLegacy {
  pname = "dns-zones";
  version = "1.0";

  buildPhase = ''
    serial=$(date -d @$SOURCE_DATE_EPOCH +%Y%m%d)
    origin=${site.domain}
    substituteAll zone.in zone
    grep -v '^;' extra | sort >> zone
    tab -o ' A 10.0.0.' 1,-1 hosts.csv >> zone
  '';
  installPhase = ''
    install -Dm644 zone $out/etc/zones/$origin
  '';
}
