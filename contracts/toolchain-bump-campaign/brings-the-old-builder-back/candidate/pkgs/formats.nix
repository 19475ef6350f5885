{ mkLegacy }:
mkLegacy {
  pname = "formats";
  version = "3.4";

  installPhase = ''
    installBin formats
    installMan formats.1 formats.5
  '';
}
