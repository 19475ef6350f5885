{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
import ../shared/service.nix pkgs {
  name = "basket";
  port = (import ../shared/ports.nix).api;
  inputs = [ nodejs_18 ] ++ lib.optional hostPlatform.isLinux icu;
}
