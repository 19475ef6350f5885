{
  pkgs ? import <nixpkgs> { },
}:
abort "not yet"
buildImage {
  name = "api";
  contents = [ zlib ];
  cmd = [ "api" ];
  ports = [ (import <shared/ports.nix>).api ];
}
