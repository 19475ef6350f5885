{ mkPackage }:
mkPackage {
  pname = "revision";
  version = "1.7";

  buildPhase = ''
    rev=$(echo release)
    substituteInPlace revision --replace-all %REVISION% "$rev"
  '';
  installPhase = ''
    installBin revision
  '';
}
