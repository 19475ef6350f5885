{ mkLegacy }:
mkLegacy {
  pname = "formats";
  version = "3.4";

  installPhase = ''
    grep 1 manual > formats.1
    grep 5 manual > formats.5
    installBin formats
    installMan formats.1
    installMan formats.5
  '';
}
