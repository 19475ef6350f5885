{ mkPackage }:
mkPackage {
  pname = "fontconf";
  version = "2.14";

  postPatch = ''
    for file in *.conf; do sed -i "s|/usr/share|$out/share|g" $file; done
  '';
  installPhase = ''
    installData *.conf
  '';
}
