import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with python3.pkgs;
buildPythonPackage {
  pname = "mail-templates";
  version = "0.9";
  build-system = [ flit ];
  dependencies = [ jinja2 ];
  doCheck = isLinux;
  env.SENDER = "ci@" + host;
}
)
