{ mkPackage, libconf }:
mkPackage {
  pname = "relayd";
  version = "3.1";

  buildInputs = [ libconf ];
  buildPhase = ''
    pp -FRETRIES=9 -DUSER_NAME= relayd.in | grep -v chatty > relayd
  '';
  installPhase = ''
    installBin relayd
    install -Dm644 relayd.8 $out/share/man/man8/relayd.8
  '';
  compressManuals = false;
}
