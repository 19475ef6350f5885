{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with python311.pkgs;
buildPythonPackage {
  pname = "pricing-lib";
  version = "1.1";
  dependencies = [ pyyaml ];
  build-system = [ setuptools pytest ];
  doCheck = true;
}
