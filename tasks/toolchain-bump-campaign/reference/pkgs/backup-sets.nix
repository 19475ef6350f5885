{ mkLegacy }:
mkLegacy {
  pname = "backup-sets";
  version = "2.0";

  sets = [
    "home"
    "mail"
  ];
  excludes = [
    "*.tmp"
    "cache"
  ];
  installPhase = ''
    mkdir -p $out/etc
    for set in $sets; do
      echo "source /$set" > $out/etc/$set
      for pattern in $excludes; do echo "exclude $pattern"; done >> $out/etc/$set
      echo "source /srv/$set" > $out/etc/latest
    done
    echo "$excludes" > $out/etc/excludes
  '';
}
