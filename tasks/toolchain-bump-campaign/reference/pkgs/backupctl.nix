{ mkPackage }:
mkPackage {
  pname = "backupctl";
  version = "1.9";

  postUnpack = ''
    version=$(grep -o '1[.0-9]*' $src/.version)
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
