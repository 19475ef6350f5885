{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "upgrade-check";
  version = "1.1";
  NEXT = postgresql_16.name;
  flags =
    map (database: "--${database.pname}=${lib.boolToString (lib.versionAtLeast database.version "10")}")
      [
        mysql
        mysql80
        postgresql
      ];
}
