{ mkPackage }:
mkPackage {
  pname = "keymaps";
  version = "1.2";

  buildPhase = ''
    cd maps
    for map in *.map; do sed '1d; s/ /=/' $map > ''${map%.map}.keys; done
  '';
  installPhase = ''
    cd maps
    installData *.keys
  '';
  postInstall = ''
    install -Dm644 -t $out/share/doc/keymaps README
  '';
  preFixup = "runHook postInstall";
}
