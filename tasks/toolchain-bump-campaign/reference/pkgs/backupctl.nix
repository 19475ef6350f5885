{ mkPackage }:
mkPackage {
  pname = "backupctl";
  version = "1.9";

  postUnpack = ''
    version=$(cat $src/.version)
  '';
  buildPhase = ''
    export version
    substituteAll backupctl.in backupctl
  '';
  installPhase = ''
    mkdir $out/bin
    install backupctl $out/bin
  '';
}
