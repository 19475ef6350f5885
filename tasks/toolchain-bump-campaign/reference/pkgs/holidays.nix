{ mkLegacy }:
mkLegacy {
  pname = "holidays";
  version = "2027";

  buildPhase = ''
    tab -d '|' -s 3 1,-2 days.txt | while read -r name month; do
      last=$name
      echo "$month: $name"
    done > calendar
    echo "The year ends with $last" >> calendar
  '';
  installPhase = ''
    installData calendar
  '';
}
