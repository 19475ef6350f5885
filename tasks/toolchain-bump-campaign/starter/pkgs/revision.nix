{ mkPackage }:
mkPackage {
  pname = "revision";
  version = "1.7";

  buildPhase = ''
    rev=$(cat REVISION; echo release)
    substituteInPlace revision --replace @rev@ "$rev"
  '';
  installPhase = ''
    installBin revision
  '';
}
