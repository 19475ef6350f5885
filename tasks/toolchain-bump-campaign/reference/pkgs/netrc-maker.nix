{ mkPackage, site }:
mkPackage {
  pname = "netrc-maker";
  version = "0.1";

  env.LOGIN = "";
  dontCheck = true;
  preConfigure = ''
    export HOME=$PWD
    mkdir -p ~/.config
    echo ${site.domain} > ~/.config/host
  '';
  installPhase = ''
    install -Dm644 netrc $out/etc/netrc
  '';
}
