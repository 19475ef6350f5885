{ mkPackage }:
mkPackage {
  pname = "wifi-cards";
  version = "1.0";

  networks = [
    "staff"
    "guests"
  ];
  buildPhase = ''
    for network in ''${networks[@]}; do
      key=$(ini --unquote keys.ini current.$network || echo)
      export network key
      substituteAll card card.$network
    done
  '';
  installPhase = ''
    installData card.*
    install -Dm644 -t $out/share/doc/$pname card
  '';
}
