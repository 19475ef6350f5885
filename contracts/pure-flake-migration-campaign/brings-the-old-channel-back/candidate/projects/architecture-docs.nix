{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "architecture-docs";
  version = "3.1";
  nativeBuildInputs = [
    graphviz
    maven
  ];
}
