{ mkLegacy }:
mkLegacy {
  pname = "bootmsg";
  version = "0.7";

  quiet = false;
  buildPhase = ''
    pp -DVERBOSE -DSPLASH -DDELAY=0 bootmsg.in > bootmsg
  '';
  installPhase = ''
    installBin bootmsg
  '';
}
