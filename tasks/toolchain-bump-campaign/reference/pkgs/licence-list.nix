{ mkLegacy }:
mkLegacy {
  pname = "licence-list";
  version = "1.0";

  installPhase = ''
    for name in $(tab 1 parts.csv); do
      echo "$name: $(ini licences.ini $name)"
    done > list
    installData list
  '';
}
