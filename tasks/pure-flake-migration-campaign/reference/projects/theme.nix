{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "theme";
  version = "0.5";
  src = fetchRepo {
    repo = "${ci.mirror}/git/design/theme";
    rev = "v2.1";
    submodules = true;
  };
}
