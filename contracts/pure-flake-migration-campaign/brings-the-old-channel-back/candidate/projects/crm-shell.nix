{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  service = (import ../shared/services.nix).crm;
in
mkShell {
  buildInputs = map (name: pkgs.${name}) service.stores;
  packages = [ pkgs.${service.runtime} ];
  JAVA_HOME = jdk;
}
