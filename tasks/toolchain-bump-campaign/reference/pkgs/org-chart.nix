{ mkLegacy }:
mkLegacy {
  pname = "org-chart";
  version = "1.2";

  buildPhase = ''
    declare -A boss
    tab 1,2 people.csv | while read -r reports who; do boss[$who]=$reports; done
    who=dana
    while [ "$who" ]; do
      chain="$chain/$who"
      who=''${boss[$who]}
    done
    substituteInPlace chart --replace CHAIN $chain
  '';
  installPhase = ''
    installBin chart
  '';
}
