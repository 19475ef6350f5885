{ mkLegacy, site }:
mkLegacy {
  pname = "libnet";
  version = "0.9";

  postPatch = ''
    substituteInPlace net.sh --replace example.org ${site.domain}
  '';
  installPhase = ''
    install -Dm644 net.sh $out/include/net.sh
    install -Dm644 libnet.la $out/lib/libnet.la
  '';
}
