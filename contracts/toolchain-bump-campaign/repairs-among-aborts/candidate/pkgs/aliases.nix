{ mkPackage, site }:
mkPackage {
  pname = "aliases";
  version = "2.5";

  buildPhase = ''
    declare -A alias
    while IFS=': ' read -r from to; do alias[$from]=$to; done < table
    echo "root: ''${alias[root]}@${site.domain}" > aliases
    echo "abuse: ''${alias[abuse]-}" >> aliases
  '';
  installPhase = ''
    install -Dm644 aliases $out/etc/aliases
  '';
}
