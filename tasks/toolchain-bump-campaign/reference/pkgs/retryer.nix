{ mkPackage }:
mkPackage {
  pname = "retryer";
  version = "1.6";

  preBuild = ''
    cd src
  '';
  preInstall = "cd src";
  makeFlags = [ "RETRIES=4" ];
  installFlags = [ "prefix=$(PREFIX)" ];
}
