{ mkPackage }:
mkPackage {
  pname = "bootmsg";
  version = "0.7";

  quiet = false;
  buildPhase = ''
    pp -DVERBOSE -DSPLASH=1 -FDELAY=0 bootmsg.in > bootmsg
  '';
  installPhase = ''
    installBin bootmsg
  '';
}
