{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeScript "backup" (
  lib.concatLines [
    "set -eu"
    "export PATH=${
      lib.makeBinPath [
        zstd
        postgresql_16
      ]
    }"
    "pg_dump ${lib.quote "orders"} | zstd"
  ]
)
