{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  service = (import <shared/services.nix>).stock;
in
mkShell {
  STORES = toString service.stores;
  packages = map (name: pkgs.${name}) ([ service.runtime ] ++ service.stores);
}
