{ watchdog }:
watchdog.variant {
  pname = "watchdog-fast";
  postConfigure = ''
    echo "INTERVAL = 2" >> config.mk
  '';
  postInstall = ''
    installDoc config.mk
  '';
}
