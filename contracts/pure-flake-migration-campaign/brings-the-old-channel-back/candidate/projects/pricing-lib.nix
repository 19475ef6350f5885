{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with python3Packages;
buildPythonPackage {
  pname = "pricing-lib";
  version = "1.1";
  propagatedBuildInputs = [ pyyaml ];
  checkInputs = [ pytest ];
}
