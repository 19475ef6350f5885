{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
buildImage {
  name = "api";
  contents = [ zlib ];
  cmd = [ "api" ];
  ports = [ (import ../shared/ports.nix).api ];
}
