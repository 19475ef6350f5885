{ mkLegacy }:
mkLegacy {
  pname = "slugger2";
  version = "2.0";

  installPhase = ''
    installBin slug
  '';
}
