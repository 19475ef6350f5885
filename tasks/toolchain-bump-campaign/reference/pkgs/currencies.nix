{ mkPackage }:
mkPackage {
  pname = "currencies";
  version = "2026";

  installPhase = ''
    tab -Hn -o ' ' -s 3 1,3 codes.csv | sed 's/ 0*/ /' > by-number
    installData by-number
  '';
}
