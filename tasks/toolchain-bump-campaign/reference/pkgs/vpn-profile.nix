{ mkLegacy, site }:
mkLegacy {
  pname = "vpn-profile";
  version = "2.6";

  patches = [ "port.diff" ];
  postPatch = ''
    substituteInPlace profile/client.conf --replace vpn.example.org vpn.${site.domain} --replace 4500 ${toString site.port}
  '';
  installPhase = ''
    rm profile/README
    mkdir -p $out/etc
    cp -r profile $out/etc/vpn
    ln -s /etc/ssl/site.pem $out/etc/vpn/ca.pem
    touch $out/etc/vpn/revoked
  '';
}
