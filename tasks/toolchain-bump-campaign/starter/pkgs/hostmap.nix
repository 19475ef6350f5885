{ mkPackage, site }:
mkPackage {
  pname = "hostmap";
  version = "2.0";

  buildPhase = ''
    while read -r name address; do
      echo "$address\t$name.${site.domain}"
    done < machines > hosts
  '';
  installPhase = ''
    install -Dm644 hosts $out/etc/hosts
  '';
}
