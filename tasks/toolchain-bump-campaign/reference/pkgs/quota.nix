{ mkLegacy }:
mkLegacy {
  pname = "quota";
  version = "1.0";

  postUnpack = "rm fixes/*";
  patches = [ "units.diff" ];
  installPhase = ''
    installBin quota
  '';
}
