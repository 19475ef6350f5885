{ vpn-profile }:
vpn-profile.variant {
  pname = "vpn-profile-tcp";
  postPatch = ''
    echo "proto tcp\nkeepalive 10" >> profile/client.conf
  '';
  postInstall = ''
    installDoc fixes/*
  '';
}
