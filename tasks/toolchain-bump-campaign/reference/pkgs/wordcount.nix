{ mkLegacy }:
mkLegacy {
  pname = "wordcount";
  version = "1.0";

  buildPhase = ''
    rm lists/c.txt
    total=0
    cat lists/*.txt | while read -r word; do total=$((total + 1)); done
    substituteInPlace wordcount --replace @total@ $total
  '';
  installPhase = ''
    installBin wordcount
    installData lists/*.txt
  '';
}
