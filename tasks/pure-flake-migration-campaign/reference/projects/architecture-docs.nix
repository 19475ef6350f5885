import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "architecture-docs";
  version = "3.1";
  nativeBuildInputs = [
    (graphviz.override { withXorg = false; })
    maven
  ];
  flags = [ "-Drevision=${GIT_SHORT}" ];
}
)
