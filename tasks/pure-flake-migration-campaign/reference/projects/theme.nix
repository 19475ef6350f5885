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
    rev = if ci.stage == "production" then "v2.1" else "next";
    submodules = true;
  };
}
