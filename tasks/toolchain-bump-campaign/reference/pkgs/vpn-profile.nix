{ mkPackage, site }:
mkPackage {
  pname = "vpn-profile";
  version = "2.6";

  patches = [
    "fixes/cipher.patch"
    "port.diff"
  ];
  postPatch = ''
    substituteInPlace profile/client.conf --replace-all vpn.example.org vpn.${site.domain} --replace 4500 ${toString site.port}
  '';
  installPhase = ''
    rm profile/{README,*.orig}
    mkdir -p $out/etc
    cp -r profile $out/etc/vpn
    touch $out/etc/vpn/revoked
  '';
  keepEmpty = true;
}
