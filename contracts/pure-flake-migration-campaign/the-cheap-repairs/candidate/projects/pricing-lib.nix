{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with python311.pkgs;
buildPythonPackage {
  pname = "pricing-lib";
  version = "1.1";
  build-system = [ setuptools ];
  dependencies = [ pyyaml ];
  nativeBuildInputs = [ pytest ];
  doCheck = true;
}
