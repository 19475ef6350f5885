{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
with python311.pkgs;
buildPythonPackage {
  pname = "mail-templates";
  version = "0.9";
  env.SENDER = "ci@${ci.registry.host}";
  build-system = [ flit ];
  dependencies = [ jinja2 ];
  doCheck = hostPlatform.isLinux;
}
