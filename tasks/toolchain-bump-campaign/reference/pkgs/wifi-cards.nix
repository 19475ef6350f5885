{ mkLegacy }:
mkLegacy {
  pname = "wifi-cards";
  version = "1.0";

  networks = "staff guests";
  buildPhase = ''
    for network in $networks; do
      key=$(ini keys.ini $network)
      substituteAll card card.$network
    done
  '';
  installPhase = ''
    installData card.*
    installDoc card
  '';
}
