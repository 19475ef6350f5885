{ mkPackage }:
mkPackage {
  pname = "dbclient";
  version = "5.5";

  buildPhase = ''
    substituteInPlace dbclient --replace @user@ "$(ini --unquote client.ini client.User)" --replace @timeout@ "$(ini client.ini batch.timeout)"
  '';
  installPhase = ''
    installBin dbclient
  '';
}
