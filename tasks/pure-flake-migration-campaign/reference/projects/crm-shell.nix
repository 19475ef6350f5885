{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import ../shared/services.nix).crm;
in
mkShell {
  packages = [
    (jdk17.override { headless = true; })
    mariadb
  ];
  env.JAVA_HOME = jdk17.override { headless = true; };
}
