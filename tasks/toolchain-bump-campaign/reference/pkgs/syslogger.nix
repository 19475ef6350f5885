{ mkPackage, libmsg }:
mkPackage {
  pname = "syslogger";
  version = "1.4";

  buildInputs = [ ];
  buildPhase = ''
    pp -DSYSLOG -DFACILITY= syslogger.in > syslogger
  '';
  installPhase = ''
    installBin syslogger
  '';
}
