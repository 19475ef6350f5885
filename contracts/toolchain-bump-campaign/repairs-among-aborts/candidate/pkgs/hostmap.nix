{ mkPackage, site }:
mkPackage {
  pname = "hostmap";
  version = "2.0";

  buildPhase = ''
    while IFS=' ' read -r address _ name; do
      echo -e "$address\t$name.${site.domain}"
    done < machines > hosts
  '';
  installPhase = ''
    install -Dm644 hosts $out/etc/hosts
  '';
}
