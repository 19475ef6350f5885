{ mkLegacy }:
mkLegacy {
  pname = "unit-convert";
  version = "1.7";

  units = [
    "miles"
    "pounds"
  ];
  installPhase = ''
    for unit in $units; do
      cp convert $out/bin/$unit
      wrapProgram $out/bin/$unit --set TABLE $out/share/unit-convert/factors
    done
    tab 1,2 factors.csv > factors
    installData factors
  '';
}
