{ mkPackage, libmsg }:
mkPackage {
  pname = "syslogger";
  version = "1.4";

  buildInputs = [ libmsg ];
  buildPhase = ''
    pp syslogger.in > syslogger
  '';
  installPhase = ''
    installBin syslogger
  '';
}
