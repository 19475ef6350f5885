{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
import ../shared/service.nix pkgs {
  name = "basket";
  port = (import ../shared/ports.nix).api;
  inputs = [ nodejs ] ++ [ (if stdenv.isLinux then icu else null) ];
}
