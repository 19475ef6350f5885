{ mkLegacy, libmsg }:
mkLegacy {
  pname = "syslogger";
  version = "1.4";

  buildInputs = [ libmsg ];
  buildPhase = ''
    pp -DSYSLOG syslogger.in > syslogger
  '';
  installPhase = ''
    installBin syslogger
  '';
}
