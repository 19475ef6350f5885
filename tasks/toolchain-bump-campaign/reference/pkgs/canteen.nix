{ mkPackage }:
mkPackage {
  pname = "canteen";
  version = "1.0";

  days = [
    "mon"
    "tue"
  ];
  closed = "";
  installPhase = ''
    for day in ''${days[@]} $closed; do
      for dish in $(tr ' ' '\n' < menu/$day); do echo -e "$day:\t$dish"; done
    done > week
    cat week >| menu/all
    install -Dm644 {,$out/share/$pname/}menu/all
  '';
}
