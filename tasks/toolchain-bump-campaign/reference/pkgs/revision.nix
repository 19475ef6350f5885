{ mkLegacy }:
mkLegacy {
  pname = "revision";
  version = "1.7";

  buildPhase = ''
    rev=$(cat REVISION; echo release)
    substituteInPlace revision --replace %REVISION% "$rev"
  '';
  installPhase = ''
    installBin revision
  '';
}
