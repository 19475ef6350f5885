{ mkPackage }:
mkPackage {
  pname = "org-chart";
  version = "1.2";

  buildPhase = ''
    declare -A boss
    while IFS=, read -r reports who; do boss[$who]=$reports; done < <(tr -d ' ' < people.csv)
    who=dana
    while [ "$who" ]; do
      chain="''${chain-}/$who"
      who=''${boss[$who]-}
    done
    substituteInPlace chart --replace-all CHAIN $chain
  '';
  installPhase = ''
    installBin chart
  '';
}
