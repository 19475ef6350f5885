{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
writeScript "backup" (
  concatLines [
    "set -eu"
    "export PATH=${
      lib.makeBinPath [
        zstd
        postgresql_16
      ]
    }"
    "pg_dump 'orders' | zstd"
  ]
)
