{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import <shared/services.nix>).crm;
in
mkShell {
  buildInputs = map (name: pkgs.${name}) service.stores;
  packages = [ pkgs.${service.runtime} ];
  JAVA_HOME = jdk;
}
