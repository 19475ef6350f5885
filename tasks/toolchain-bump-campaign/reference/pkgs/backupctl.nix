{ mkLegacy }:
mkLegacy {
  pname = "backupctl";
  version = "1.9";

  postUnpack = ''
    version=1.9.4
  '';
  buildPhase = ''
    substituteAll backupctl.in backupctl
  '';
  installPhase = ''
    cp backupctl $out/bin
  '';
}
