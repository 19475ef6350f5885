{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
mkShell {
  
  packages = [ (sqlite.override { withReadline = true; }) mysql ];
  env.MYSQL_PORT = 3307 + ci.run;
}
