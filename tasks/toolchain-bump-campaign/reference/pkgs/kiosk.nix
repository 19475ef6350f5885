{ mkPackage }:
mkPackage {
  pname = "kiosk";
  version = "2.2";

  installPhase = ''
    installBin kiosk
    install -Dm644 -t $out/share/kiosk/pages pages/*
    wrapProgram $out/bin/kiosk --chdir $out/share/kiosk --add-flags start
    sed -i '1a export GREETING="Hello $1"' $out/bin/kiosk
  '';
}
