{ mkLegacy }:
mkLegacy {
  pname = "dbclient";
  version = "5.5";

  buildPhase = ''
    substituteInPlace dbclient --replace @user@ "$(ini client.ini user)" --replace @timeout@ "$(ini client.ini timeout)"
  '';
  installPhase = ''
    installBin dbclient
  '';
}
