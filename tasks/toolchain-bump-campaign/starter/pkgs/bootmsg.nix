{ mkPackage }:
mkPackage {
  pname = "bootmsg";
  version = "0.7";

  quiet = false;
  buildPhase = ''
    pp -DQUIET=$quiet -DSPLASH -DDELAY=0 bootmsg.in > bootmsg
  '';
  installPhase = ''
    installBin bootmsg
  '';
}
