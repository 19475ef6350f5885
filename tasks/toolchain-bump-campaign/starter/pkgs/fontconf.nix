{ mkPackage }:
mkPackage {
  pname = "fontconf";
  version = "2.14";

  postPatch = ''
    for file in *.conf; do substituteInPlace $file --replace /usr/share $out/share; done
  '';
  installPhase = ''
    installData *.conf *.dtd
  '';
}
