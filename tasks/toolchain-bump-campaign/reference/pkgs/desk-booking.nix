{ mkPackage }:
mkPackage {
  pname = "desk-booking";
  version = "0.7";

  buildPhase = ''
    limit=$(ini --last rules.ini desks.limit | cut -d' ' -f1)
    tab -Hcn -s 1 -o - 1,2 desks.csv | sed -n 1,''${limit}p > open
    IFS=' ' read -r first rest < <(paste -sd' ' open)
    export first rest
    substituteAll book.in book
  '';
  installPhase = ''
    installBin book
  '';
}
