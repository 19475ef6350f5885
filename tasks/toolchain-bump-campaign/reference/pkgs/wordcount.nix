{ mkPackage }:
mkPackage {
  pname = "wordcount";
  version = "1.0";

  buildPhase = ''
    total=0
    while read -r word; do total=$((total + 1)); done < <(cat lists/*.txt)
    substituteInPlace wordcount --replace @total@ $total
  '';
  installPhase = ''
    installBin wordcount
    install -Dm644 -t $out/share/wordcount/lists lists/*.txt
  '';
}
