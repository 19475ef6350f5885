{ mkLegacy }:
mkLegacy {
  pname = "quota";
  version = "1.0";

  patches = [ "units.diff" ];
  installPhase = ''
    installBin quota
  '';
}
