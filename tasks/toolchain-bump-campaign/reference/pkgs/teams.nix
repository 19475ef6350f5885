{ mkLegacy, site }:
mkLegacy {
  pname = "teams";
  version = "1.0";

  installPhase = ''
    tab -d ';' -u 2 staff.txt > teams
    sed -i 's/$/@${site.domain}/' teams
    installData teams
  '';
}
