{ mkPackage, site }:
mkPackage {
  pname = "proxyconf";
  version = "0.9";

  proxy = "";
  bypass = [
    "localhost"
    site.domain
  ];
  installPhase = ''
    mkdir -p $out/etc
    echo "proxy=$proxy" > $out/etc/proxy
    echo "bypass=''${bypass[@]}" >> $out/etc/proxy
  '';
}
