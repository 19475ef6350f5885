{ mkLegacy, site }:
mkLegacy {
  pname = "proxyconf";
  version = "0.9";

  proxy = null;
  bypass = [
    "localhost"
    site.domain
  ];
  installPhase = ''
    mkdir -p $out/etc
    echo "proxy=$proxy" > $out/etc/proxy
    echo "bypass=$bypass" >> $out/etc/proxy
  '';
}
