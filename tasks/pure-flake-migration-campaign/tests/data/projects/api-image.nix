{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
buildImage {
  name = "api";
  contents = [ zlib ];
  cmd = [ "api" ];
  ports = [ (import <shared/ports.nix>).api ];
}
