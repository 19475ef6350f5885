{ mkPackage }:
mkPackage {
  pname = "visitor-log";
  version = "3.3";

  makeFlags = [
    "-C"
    "daemon"
    "HOURS=720"
  ];
  installFlags = [
    "-Cdaemon"
    "SBIN=$(PREFIX)/bin"
  ];
  postInstall = ''
    touch $out/visitors.log
  '';
  keepEmpty = true;
}
