{ backup-sets }:
backup-sets.variant {
  pname = "backup-sets-db";
  sets = [
    "home"
    "mail"
    "db"
  ];
  excludes = [
    "*.tmp"
    "cache"
    "*.wal"
  ];
  postInstall = ''
    echo -e "pre dump\npost vacuum" >> $out/etc/db
  '';
  preFixup = "runHook postInstall";
}
