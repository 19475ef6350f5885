{ mkPackage }:
mkPackage {
  pname = "formats";
  version = "3.4";

  installPhase = ''
    installBin formats
    installMan formats.1
    manSection=5 installMan formats.5
  '';
  compressManuals = false;
}
