{ mkLegacy }:
mkLegacy {
  pname = "desk-booking";
  version = "0.7";

  buildPhase = ''
    limit=$(ini rules.ini limit)
    tab -s 1 -o - 1,2 desks.csv | head -n $limit > open
    paste -sd' ' open | read -r first rest
    substituteAll book.in book
  '';
  installPhase = ''
    installBin book
  '';
}
