{ mkLegacy }:
mkLegacy {
  pname = "floorplan";
  version = "1.1";

  buildPhase = ''
    ./rooms.sh > rooms.csv
    tab -s 2 -u 2 rooms.csv > floors
    wc -l < floors | read -r count
    substituteInPlace floorplan --replace @floors@ $count --replace @lifts@ 0
  '';
  installPhase = ''
    installBin floorplan
    installData floors
  '';
}
