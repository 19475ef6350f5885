{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
with pkgsCross.arm;
mkDerivation {
  pname = "sensor-agent";
  version = "3.3";
  nativeBuildInputs = [
    pkgs.cmake pkgs.ninja
  ];
  buildInputs = [ (sqlite.override { fts = false; }) ];
}
