{ mkPackage }:
mkPackage {
  pname = "unit-convert";
  version = "1.7";

  units = [
    "miles"
    "pounds"
  ];
  installPhase = ''
    mkdir $out/bin
    for unit in ''${units[@]}; do
      install convert $out/bin/$unit
      sed -i "1a TABLE=$out/share/unit-convert/factors" $out/bin/$unit
    done
    tab -Ht -o ' ' 1,2 factors.csv > factors
    installData factors
  '';
}
