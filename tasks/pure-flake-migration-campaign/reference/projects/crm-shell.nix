{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import ../shared/services.nix).crm;
in
mkShell {
  shellHook = "mysql --version | grep ${mariadb.version}";
  packages = [
    (jdk17.override { headless = true; })
    mariadb
  ];
  env.JAVA_HOME = jdk17.override { headless = true; };
}
