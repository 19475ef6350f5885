{ mkPackage, site }:
mkPackage {
  pname = "teams";
  version = "1.0";

  installPhase = ''
    tab -H -d ';' -u 2 staff.txt | awk '!seen[$0]++' > teams
    sed -i 's/law/legal/; s/commerce/sales/; s/$/@${site.domain}/' teams
    installData teams
  '';
}
