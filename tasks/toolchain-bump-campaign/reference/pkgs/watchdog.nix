{ mkLegacy }:
mkLegacy {
  pname = "watchdog";
  version = "5.2";

  configurePhase = ''
    ./setup.sh $out
  '';
  postConfigure = ''
    echo "INTERVAL = 15" >> config.mk
  '';
}
