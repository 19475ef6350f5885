{ mkPackage }:
mkPackage {
  pname = "door-codes";
  version = "1.0";

  postUnpack = "cp -r $src/.config .";
  preBuild = ''
    HOME=$PWD
    chmod -R u+w .config
    mkdir -p ~/.cache
    ini .config/doors.ini outer.Length > ~/.cache/length
  '';
  buildPhase = ''
    runHook preBuild
    sh make-codes.sh > codes
  '';
  installPhase = ''
    installData codes
  '';
}
