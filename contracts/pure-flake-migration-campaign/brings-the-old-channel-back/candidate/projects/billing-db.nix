{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkShell {
  buildInputs = [ mysql80 ];
  packages = [ (sqlite.override { interactive = true; }) ];
  MYSQL_PORT = 3307;
}
