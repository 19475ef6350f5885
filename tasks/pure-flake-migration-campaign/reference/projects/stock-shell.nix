{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
let
  service = (import ../shared/services.nix).stock;
in
mkShell {
  packages = [ go_1_22 postgresql redis ];
  env.STORES = toString service.stores;
}
