{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  service = (import ../shared/services.nix).stock;
in
mkShell {
  packages = map (name: pkgs.${name}) ([ service.runtime ] ++ service.stores);
}
