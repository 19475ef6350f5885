{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with python3Packages;
buildPythonPackage {
  pname = "mail-templates";
  version = "0.9";
  SENDER = "ci@${builtins.head (lib.splitString ":" (builtins.getEnv "REGISTRY"))}";
  format = "flit";
  propagatedBuildInputs = [ jinja2 ];
  doCheck = stdenv.isLinux;
}
