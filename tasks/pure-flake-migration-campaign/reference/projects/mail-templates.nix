{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with python311.pkgs;
buildPythonPackage {
  pname = "mail-templates";
  version = "0.9";
  build-system = [ flit ];
  dependencies = [ jinja2 ];
  doCheck = hostPlatform.isLinux;
}
