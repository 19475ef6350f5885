{ mkLegacy }:
mkLegacy {
  pname = "uuidgen-lite";
  version = "0.2";

  installPhase = ''
    installBin uuid
  '';
}
