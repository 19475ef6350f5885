{ mkLegacy, site }:
mkLegacy {
  pname = "dotrc";
  version = "2.4";

  buildPhase = ''
    sh init.sh ${site.domain}
  '';
  installPhase = ''
    install -Dm644 ~/.dotrc $out/etc/dotrc
  '';
}
