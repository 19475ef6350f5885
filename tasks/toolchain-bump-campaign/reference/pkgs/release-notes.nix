{ mkLegacy }:
mkLegacy {
  pname = "release-notes";
  version = "7.0";

  buildPhase = ''
    grep -m1 '^[0-9]' NEWS | read -r latest date
    echo "$latest was released on $date" > LATEST
  '';
  installPhase = ''
    installDoc LATEST NEWS
  '';
}
