{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "theme";
  version = "0.5";
  src = fetchRepo {
    repo = "design/theme";
    rev = "v2.1";
  };
}
