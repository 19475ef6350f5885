{ mkLegacy }:
mkLegacy {
  pname = "crontabs";
  version = "1.1";

  jobs = [
    "0 3 backup"
    "30 4 prune"
  ];
  installPhase = ''
    set -- $jobs
    while [ -n "$1" ]; do echo "$1 $2 * * * $3"; shift 3; done > crontab
    install -Dm644 crontab $out/etc/crontab
  '';
}
