{ mkPackage }:
mkPackage {
  pname = "mimetypes";
  version = "9.2";

  buildPhase = ''
    for type in $(tab -H 2,1 types.csv | tr , '\n'); do echo "<$type>"; done > tokens
  '';
  installPhase = ''
    installData tokens
    install -Dm644 COPYING $out/share/licenses/$pname
  '';
}
