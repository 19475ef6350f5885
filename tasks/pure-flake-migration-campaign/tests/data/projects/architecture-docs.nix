{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "architecture-docs";
  version = "3.1";
  flags = [ "-Drevision=${builtins.getEnv "GIT_SHORT"}" ];
  nativeBuildInputs = [
    graphviz
    maven
  ];
}
