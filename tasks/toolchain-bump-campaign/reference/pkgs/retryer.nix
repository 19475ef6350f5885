{ mkPackage }:
mkPackage {
  pname = "retryer";
  version = "1.6";

  preBuild = ''
    cd src
  '';
  preInstall = "cd src";
  makeFlags = [ "TRIES=5" ];
  installFlags = [ "prefix=$(PREFIX)" ];
}
