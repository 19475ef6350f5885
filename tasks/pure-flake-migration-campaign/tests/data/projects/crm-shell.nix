{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import <shared/services.nix>).crm;
in
mkShell {
  shellHook = "mysql --version | grep ${mysql.version}";
  buildInputs = map (name: pkgs.${name}) service.stores;
  packages = [ pkgs.${service.runtime} ];
  JAVA_HOME = jdk;
}
