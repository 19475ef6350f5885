{
  mkPackage,
  site,
  libnet,
}:
mkPackage {
  pname = "pinghost";
  version = "4.0";

  buildInputs = [ libnet ];
  PORT = site.port;
  buildPhase = ''
    pp -FSEP=: -DPORT=$PORT pinghost.in > pinghost
  '';
  installPhase = ''
    installBin pinghost
    installMan pinghost.8
  '';
  manSection = 8;
  compressManuals = false;
}
