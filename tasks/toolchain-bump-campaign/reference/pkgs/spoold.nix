{
  mkLegacy,
  site,
  libconf,
}:
mkLegacy {
  pname = "spoold";
  version = "1.2";

  buildInputs = [ libconf ];
  queue = "/var/spool/${site.locale}";
  buildPhase = ''
    cd src
    pp main.in > ../spoold
  '';
  installPhase = ''
    installBin ../spoold
  '';
  postInstall = ''
    echo "queue\t$queue" > spool.tab
    installData spool.tab
  '';
}
