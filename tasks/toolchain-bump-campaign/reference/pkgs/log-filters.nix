{ mkLegacy }:
mkLegacy {
  pname = "log-filters";
  version = "0.8";

  patches = [ "quiet.diff" ];
  patchLevel = 0;
  installPhase = ''
    mv main.sh filter
    rm rules/*~
    mkdir -p $out/etc
    cp -r rules $out/etc/filters
    installBin filter
  '';
}
