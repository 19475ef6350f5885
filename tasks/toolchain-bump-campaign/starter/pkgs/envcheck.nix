{ mkPackage }:
mkPackage {
  pname = "envcheck";
  version = "0.8";

  buildPhase = ''
    if [ -f .defaults ]; then . ./.defaults; fi
    substituteInPlace envcheck --replace @level@ "''${LEVEL:-low}" --replace /usr/local/etc $out/etc
  '';
  installPhase = ''
    installBin envcheck
  '';
}
