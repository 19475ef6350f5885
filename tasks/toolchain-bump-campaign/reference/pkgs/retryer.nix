{ mkLegacy }:
mkLegacy {
  pname = "retryer";
  version = "1.6";

  preBuild = ''
    cd src
  '';
  makeFlags = [ "RETRIES=4" ];
}
