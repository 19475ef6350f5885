{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
import ../shared/service.nix pkgs {
  name = "basket";
  port = (import ../shared/ports.nix).api;
  inputs = [ nodejs ] ++ (optional isLinux icu);
}
