{ mkLegacy, site }:
mkLegacy {
  pname = "aliases";
  version = "2.5";

  buildPhase = ''
    declare -A alias
    sort table | while read -r from to; do alias[$from]=$to; done
    echo "root: ''${alias[root]}@${site.domain}" > aliases
    echo "abuse: ''${alias[abuse]}" >> aliases
  '';
  installPhase = ''
    install -Dm644 aliases $out/etc/aliases
  '';
}
