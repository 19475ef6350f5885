{ mkLegacy, site }:
mkLegacy {
  pname = "netrc-maker";
  version = "0.1";

  preConfigure = ''
    LOGIN=
    mkdir -p ~/.config
    echo ${site.domain} > ~/.config/host
  '';
  installPhase = ''
    install -Dm644 netrc $out/etc/netrc
  '';
}
