{
  apps,
  build,
  date,
  packages,
  revision,
}:
build "ledger"
  {
    inherit date revision;
    template = ../launcher/ledger.in;
    help = builtins.concatStringsSep "\n" (map (app: "${app.name}: ${app.manifest.description}") apps);
    programs = map (app: "${packages.${app.name}}/bin/${app.name}") apps;
  }
  ''
    mkdir -p $out/bin $out/libexec $out/share
    ln -s -t $out/libexec $programs
    printf '%s\n' "$help" >$out/share/help
    sed -e "s|@out@|$out|g" -e "s|@revision@|$revision|g" -e "s|@date@|$date|g" $template >$out/bin/ledger
    chmod +x $out/bin/ledger
  ''
