{ mkLegacy, site }:
mkLegacy {
  pname = "hostmap";
  version = "2.0";

  buildPhase = ''
    while read -r address interface name; do
      echo "$address\t$name.${site.domain}"
    done < machines > hosts
  '';
  installPhase = ''
    install -Dm644 hosts $out/etc/hosts
  '';
}
