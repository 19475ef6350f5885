{ mkPackage, libmsg }:
mkPackage {
  pname = "syslogger";
  version = "1.4";

  buildInputs = [ ];
  buildPhase = ''
    pp -DFACILITY= syslogger.in > syslogger
  '';
  installPhase = ''
    installBin syslogger
  '';
}
