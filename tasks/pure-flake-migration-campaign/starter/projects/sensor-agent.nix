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
  buildInputs = [ sqlite ];
  doCheck = true;
  checkInputs = [ jq ];
}
