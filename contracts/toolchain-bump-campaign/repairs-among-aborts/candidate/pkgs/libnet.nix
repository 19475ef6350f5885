{ mkPackage, site }:
mkPackage {
  pname = "libnet";
  version = "0.9";

  postPatch = ''
    sed -i s/int.// net.sh
    substituteInPlace net.sh --replace-all example.org ${site.domain}
  '';
  installPhase = ''
    install -Dm644 net.sh $out/include/net.sh
    install -Dm644 libnet.la $out/lib/libnet.la
  '';
  keepStatic = true;
}
