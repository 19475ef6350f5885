{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript {
  name = "warm";
  strict = false;
  text = "${rsync.override { zstdSupport = true; }}/bin/rsync -a cache/ ${"/var/lib/ci"}/.cache";
}
