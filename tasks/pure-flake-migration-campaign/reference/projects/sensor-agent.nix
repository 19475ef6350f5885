{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant { target = "aarch64-linux"; };
mkDerivation {
  pname = "sensor-agent";
  version = "3.3";
  nativeBuildInputs = with buildPackages; [
    cmake
    ninja
  ];
  buildInputs = [ (sqlite.override { fts = false; }) ];
}
