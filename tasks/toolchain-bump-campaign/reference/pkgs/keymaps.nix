{ mkLegacy }:
mkLegacy {
  pname = "keymaps";
  version = "1.2";

  buildPhase = ''
    cd maps
    for map in *.map; do sed '1d;s/ /=/' $map > ''${map%.map}.keys; done
  '';
  installPhase = ''
    installData *.keys
  '';
  postInstall = ''
    installDoc ../README
  '';
}
