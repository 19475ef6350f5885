{ mkLegacy }:
mkLegacy {
  pname = "canteen";
  version = "1.0";

  days = [
    "mon"
    "tue"
  ];
  closed = null;
  installPhase = ''
    for day in $days $closed; do
      for dish in $(tr -d 0-9 < menu/$day); do echo "$day:\t$dish"; done
    done > week
    cat menu/*.special week > menu/all
    installData menu/all
  '';
}
