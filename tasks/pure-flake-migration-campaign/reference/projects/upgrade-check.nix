{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "upgrade-check";
  version = "1.1";
  flags =
    map (database: "--${database.pname}=${if (lib.versionAtLeast database.version "10") then "no" else "yes"}")
      [
        mariadb mysql postgresql ];
  env.NEXT = postgresql.name;
}
