{
  mkLegacy,
  site,
  libpaths,
}:
mkLegacy {
  pname = "libconf";
  version = "2.0";

  buildInputs = [ libpaths ];
  DEFAULT_PORT = site.port;
  installPhase = ''
    mkdir -p $out/include/conf
    for file in inc/*.in; do substituteAll $file $out/include/conf/$(basename $file .in); done
    ln -s conf/main $out/include/conf.sh
  '';
}
