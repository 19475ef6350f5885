{
  mkPackage,
  site,
  libconf,
}:
mkPackage {
  pname = "spoold";
  version = "1.2";

  buildInputs = [ libconf ];
  queue = "/var/spool/${site.locale}";
  buildPhase = ''
    cd src
    pp -FKIND=job -FPORT=515 -Dqueue=$queue -Ilib main.in > ../spoold
  '';
  installPhase = ''
    installBin spoold
  '';
  postInstall = ''
    echo -e "queue\t$queue" > src/spool.tab
    installData src/spool.tab
  '';
  preFixup = "runHook postInstall";
}
