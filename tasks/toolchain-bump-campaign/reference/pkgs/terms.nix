{ mkLegacy, site }:
mkLegacy {
  pname = "terms";
  version = "2025";

  installPhase = ''
    echo "Issued by ${site.org}" >> terms.txt
    installData terms.txt
  '';
}
