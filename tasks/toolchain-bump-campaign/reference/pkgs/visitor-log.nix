{ mkLegacy }:
mkLegacy {
  pname = "visitor-log";
  version = "3.3";

  makeFlags = [
    "-C daemon"
    "HOURS=720"
  ];
  installFlags = [ "SBIN=$(prefix)/sbin" ];
  postInstall = ''
    ln -s ../sbin/visitord $out/bin/old-visitord
    touch $out/visitors.log
  '';
}
