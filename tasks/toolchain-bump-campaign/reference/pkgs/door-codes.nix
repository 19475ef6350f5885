{ mkLegacy }:
mkLegacy {
  pname = "door-codes";
  version = "1.0";

  preBuild = ''
    mkdir -p ~/.cache
    ini .config/locks.ini length > ~/.cache/length
  '';
  buildPhase = ''
    sh make-codes.sh > codes
  '';
  installPhase = ''
    installData codes
  '';
}
