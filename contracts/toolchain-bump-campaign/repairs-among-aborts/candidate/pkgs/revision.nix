{ mkPackage }:
mkPackage {
  pname = "revision";
  version = "1.7";

  buildPhase = ''
    rev=$(echo release)
    substituteInPlace revision --replace-all @rev@ "$rev"
  '';
  installPhase = ''
    installBin revision
  '';
}
