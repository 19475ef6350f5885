{ mkLegacy }:
mkLegacy {
  pname = "meeting-rooms";
  version = "2.0";

  rooms = [
    "North 12"
    "South 4"
  ];
  installPhase = ''
    set -- $rooms
    while [ "$1" ]; do
      pp -DROOM=$1 -DSEATS="seats $2" -DSCREEN=$(($2 > 5)) sign > $1.txt
      shift 2
    done
    installData *.txt
  '';
}
