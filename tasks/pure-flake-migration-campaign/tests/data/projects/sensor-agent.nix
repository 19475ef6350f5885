{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsCross.arm;
mkDerivation {
  pname = "sensor-agent";
  version = "3.3";
  nativeBuildInputs = [
    cmake
    ninja
  ];
  buildInputs = [ (sqlite.override { fts = false; }) ];
  doCheck = true;
  checkInputs = [ jq ];
}
