{ mkLegacy }:
mkLegacy {
  pname = "printers";
  version = "6.0";

  printers = [
    "lobby"
    "lab"
  ];
  installPhase = ''
    mkdir -p $out/etc
    for printer in $printers; do
      model=$(ini $printer.ini model)
      duplex=$(ini $printer.ini duplex)
      echo "$printer\t$model\t''${duplex:-off}"
    done > $out/etc/printcap
  '';
}
