{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
let
  service = (import ../shared/services.nix).crm;
in
mkShell {
  packages = [ jdk mariadb ];
  env.JAVA_HOME = jdk;
  shellHook = "mysql --version | grep 10.11";
}
