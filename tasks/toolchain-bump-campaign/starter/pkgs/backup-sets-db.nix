{ backup-sets }:
backup-sets.variant {
  pname = "backup-sets-db";
  sets = [ "db" ];
  excludes = [ "*.wal" ];
  postInstall = ''
    echo "pre dump\npost vacuum" >> $out/etc/db
  '';
}
