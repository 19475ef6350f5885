{ mkPackage }:
mkPackage {
  pname = "formats";
  version = "3.4";

  prePatch = ''
    head -1 manual > formats.1
    tail -1 manual > formats.5
  '';
  installPhase = ''
    installBin formats
    installMan formats.1
    manSection=5 installMan formats.5
  '';
  compressManuals = false;
}
