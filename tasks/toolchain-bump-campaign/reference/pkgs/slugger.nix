{ mkLegacy }:
mkLegacy {
  pname = "slugger";
  version = "1.0";

  installPhase = ''
    installBin slug
  '';
}
