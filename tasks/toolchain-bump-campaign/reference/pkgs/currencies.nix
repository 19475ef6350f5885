{ mkLegacy }:
mkLegacy {
  pname = "currencies";
  version = "2026";

  installPhase = ''
    tab -s 2 1,2 codes.csv > by-number
    installData by-number
  '';
}
