{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "smoke-tests";
  version = "3.11";
  doCheck = true;
  nativeBuildInputs = [
    cmake
    jq
  ];
  checkInputs = [ ];
}
