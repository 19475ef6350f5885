{ mkLegacy, site }:
mkLegacy {
  pname = "motd";
  version = "5.0";

  buildPhase = ''
    echo "${site.org}\n\tsupport: ${site.domain}" > motd
  '';
  installPhase = ''
    install -Dm644 motd $out/etc/motd
  '';
}
