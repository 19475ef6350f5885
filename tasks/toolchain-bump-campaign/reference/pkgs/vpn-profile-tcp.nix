{ vpn-profile }:
vpn-profile.variant {
  pname = "vpn-profile-tcp";
  postPatch = vpn-profile.recipe.postPatch + ''
    echo -e "proto tcp\nkeepalive 10" >> profile/client.conf
  '';
  postInstall = ''
    install -Dm644 -t $out/share/doc/$pname fixes/*
  '';
  preFixup = "runHook postInstall";
}
