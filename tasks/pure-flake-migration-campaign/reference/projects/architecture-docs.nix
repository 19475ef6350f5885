{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "architecture-docs";
  version = "3.1";
  nativeBuildInputs = [
    (graphviz.override { withXorg = false; })
    (maven.override { jdk = jdk17.override { headless = true; }; })
  ];
}
