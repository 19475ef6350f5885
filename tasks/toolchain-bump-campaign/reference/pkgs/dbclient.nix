{ mkPackage }:
mkPackage {
  pname = "dbclient";
  version = "5.5";

  buildPhase = ''
    substituteInPlace dbclient --replace @user@ "$(ini --unquote client.ini client.User)" --replace @timeout@ $((60 * $(ini client.ini batch.minutes)))
  '';
  installPhase = ''
    installBin dbclient
  '';
}
