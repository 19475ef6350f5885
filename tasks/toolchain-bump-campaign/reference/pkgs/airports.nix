{ mkPackage }:
mkPackage {
  pname = "airports";
  version = "1.9";

  buildPhase = ''
    tab -ct -o : -- 1,3 airports.csv | tr a-z A-Z > index
  '';
  installPhase = ''
    installData index
    installBin airport
  '';
  postFixup = ''
    substituteInPlace $out/bin/airport --replace @index@ $out/share/airports/index
  '';
}
