{
  mkLegacy,
  site,
  libnet,
}:
mkLegacy {
  pname = "pinghost";
  version = "4.0";

  buildInputs = [ libnet ];
  PORT = site.port;
  buildPhase = ''
    pp pinghost.in > pinghost
  '';
  installPhase = ''
    installBin pinghost
    installMan pinghost.8
  '';
}
