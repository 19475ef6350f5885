{ mkLegacy }:
mkLegacy {
  pname = "mimetypes";
  version = "9.2";

  buildPhase = ''
    for type in $(tab 2,1 types.csv); do echo "<$type>"; done > tokens
  '';
  installPhase = ''
    installData tokens
  '';
}
