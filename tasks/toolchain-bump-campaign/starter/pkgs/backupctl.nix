{ mkPackage }:
mkPackage {
  pname = "backupctl";
  version = "1.9";

  postUnpack = ''
    version=$(cat .version)
  '';
  buildPhase = ''
    substituteAll backupctl.in backupctl
  '';
  installPhase = ''
    cp backupctl $out/bin
  '';
}
