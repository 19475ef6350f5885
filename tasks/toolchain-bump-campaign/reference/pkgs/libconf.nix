{
  mkPackage,
  site,
  libpaths,
}:
mkPackage {
  pname = "libconf";
  version = "2.0";

  propagatedBuildInputs = [ libpaths ];
  DEFAULT_PORT = site.port;
  installPhase = ''
    mkdir -p $out/include/conf
    export DEFAULT_PORT
    for file in inc/*.in; do substituteAll $file $out/include/conf/$(basename $file .in); done
    sed s/5/3/ inc/.base.in > $out/include/conf/.base
    ln -s conf/main $out/include/conf.sh
  '';
}
