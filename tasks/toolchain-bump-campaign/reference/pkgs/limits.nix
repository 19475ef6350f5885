{ mkLegacy, site }:
mkLegacy {
  pname = "limits";
  version = "1.0";

  buildPhase = ''
    pp site.def defaults.def limits.in > limits.conf
  '';
  preBuild = ''
    echo '%define PORT ${toString site.port}' >> site.def
  '';
  installPhase = ''
    install -Dm644 limits.conf $out/etc/limits.conf
  '';
}
