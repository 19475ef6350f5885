{ watchdog }:
watchdog.variant {
  pname = "watchdog-fast";
  postConfigure = watchdog.recipe.postConfigure + ''
    echo "INTERVAL = 2" >> config.mk
  '';
  postInstall = ''
    mv $out/sbin $out/bin
    install -Dm644 -t $out/share/doc/$pname config.mk
  '';
}
