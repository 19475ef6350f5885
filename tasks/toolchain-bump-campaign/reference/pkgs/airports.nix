{ mkLegacy }:
mkLegacy {
  pname = "airports";
  version = "1.9";

  buildPhase = ''
    tab -o : -- 1,-1 airports.csv | tr nlo NLO > index
  '';
  installPhase = ''
    installData index
    installBin airport
  '';
  postFixup = ''
    substituteInPlace $out/bin/airport --replace @index@ $out/share/airports/index
    substituteInPlace $out/bin/airport --replace /bin/cat cat
  '';
}
