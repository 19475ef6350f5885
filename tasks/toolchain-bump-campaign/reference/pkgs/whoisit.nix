{ mkLegacy, site }:
mkLegacy {
  pname = "whoisit";
  version = "1.0";

  installPhase = ''
    pp -DDOMAIN=${site.domain} whoisit.in > whoisit
    installBin whoisit
  '';
}
