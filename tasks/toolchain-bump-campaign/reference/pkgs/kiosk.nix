{ mkLegacy }:
mkLegacy {
  pname = "kiosk";
  version = "2.2";

  installPhase = ''
    mv pages/index pages/start
    mv pages/faq pages/help
    installBin kiosk
    installData pages/*
    wrapProgram $out/bin/kiosk --run "cd $out/share/kiosk" --run 'set -- start "$@"' --set GREETING 'Hello\ $2'
  '';
}
