{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "upgrade-check";
  version = "1.1";
  env.NEXT = postgresql.name;
  flags =
    map
      (
        database: "--${database.pname}=${if lib.versionAtLeast "10" database.version then "yes" else "no"}"
      )
      [
        mariadb
        mysql
        postgresql
      ];
}
