{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with python3Packages;
buildPythonPackage {
  pname = "mail-templates";
  version = "0.9";
  format = "flit";
  propagatedBuildInputs = [ jinja2 ];
  doCheck = stdenv.isLinux;
}
