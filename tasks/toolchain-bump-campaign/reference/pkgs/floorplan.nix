{ mkPackage }:
mkPackage {
  pname = "floorplan";
  version = "1.1";

  sourceRoot = "plan-1.2";
  buildPhase = ''
    chmod +x *.sh
    ./rooms.sh | grep -v cellar > rooms.csv
    tab -Hn -s 2 -u 2 rooms.csv > floors
    count=$(wc -l < floors)
    substituteInPlace floorplan --replace-all @floors@ $count
  '';
  installPhase = ''
    installBin floorplan
    installData floors
  '';
}
