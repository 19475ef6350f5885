{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "architecture-docs";
  version = "3.1";
  nativeBuildInputs = [
    graphviz
    maven
  ];
}
