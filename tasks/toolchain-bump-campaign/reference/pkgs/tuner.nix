{ mkLegacy }:
mkLegacy {
  pname = "tuner";
  version = "2.2";

  doCheck = true;
  checkPhase = ''
    sh tune.sh > tuned
  '';
  postCheck = ''
    substituteInPlace tuner --replace @best@ "$(cat tuned)"
  '';
  installPhase = ''
    installBin tuner
  '';
  sectors = 8;
}
