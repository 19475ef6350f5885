{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with pkgsStatic.pkgsCross.arm;
mkDerivation {
  pname = "static-cli";
  version = "3.0";
  nativeBuildInputs = [ go ];
  flags = [ (lib.enableFeature false "cgo") ];
}
