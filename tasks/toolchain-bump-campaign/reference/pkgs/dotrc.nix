{ mkPackage, site }:
mkPackage {
  pname = "dotrc";
  version = "2.4";

  buildPhase = ''
    export HOME=$PWD
    mkdir .config
    sh init.sh ${site.domain}
  '';
  installPhase = ''
    install -Dm644 ~/.config/dotrc $out/etc/dotrc
    install -Dm644 COPYING $out/share/licenses/dotrc
  '';
}
