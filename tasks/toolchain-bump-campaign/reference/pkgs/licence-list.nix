{ mkPackage }:
mkPackage {
  pname = "licence-list";
  version = "1.0";

  installPhase = ''
    for name in $(tab -Hc 1 parts.csv); do
      echo "''${name#lib}: $(ini --unquote licences.ini parts.$name)"
    done > list
    installData list
  '';
}
