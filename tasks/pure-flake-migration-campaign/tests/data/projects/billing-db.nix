{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkShell {
  buildInputs = [ mysql80 ];
  packages = [ (sqlite.override { interactive = true; }) ];
  MYSQL_PORT = 3307 + lib.toInt (builtins.getEnv "BUILD_NUMBER");
}
