{ mkPackage }:
mkPackage {
  pname = "watchdog";
  version = "5.2";

  makeFlags = [ "UNIT=s" ];
  configurePhase = ''
    sh ./setup.sh $out
  '';
  postConfigure = ''
    echo "INTERVAL = 15" >> config.mk
  '';
  preBuild = "runHook postConfigure";
  postInstall = "mv $out/sbin $out/bin";
}
