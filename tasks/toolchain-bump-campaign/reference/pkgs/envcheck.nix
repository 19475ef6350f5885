{ mkLegacy }:
mkLegacy {
  pname = "envcheck";
  version = "0.8";

  buildPhase = ''
    if [ -f .defaults ]; then . ./.defaults; fi
    substituteInPlace envcheck --replace @level@ "''${LEVEL:-strict}" --replace /usr/local/etc $out/etc
  '';
  installPhase = ''
    installBin envcheck
  '';
}
