{ mkLegacy }:
mkLegacy {
  pname = "fontconf";
  version = "2.14";

  postPatch = ''
    grep dir fonts.conf > dirs.conf
    grep hint fonts.conf > hints.conf
    rm fonts.conf
    for file in *.conf; do substituteInPlace $file --replace /usr/share $out/share; done
  '';
  installPhase = ''
    installData *.conf *.dtd
  '';
}
