{ mkPackage }:
mkPackage {
  pname = "envcheck";
  version = "0.8";

  postUnpack = "cp $src/.defaults .";
  buildPhase = ''
    if [ -f .defaults ]; then . ./.defaults; fi
    substituteInPlace envcheck --replace @level@ "''${LEVEL:-strict}"
  '';
  installPhase = ''
    installBin envcheck
  '';
}
