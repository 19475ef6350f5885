{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "feature-matrix";
  version = "3.3";
  flags = map (name: "--with-${name}") (lib.splitString "," (builtins.getEnv "FEATURES"));
}
