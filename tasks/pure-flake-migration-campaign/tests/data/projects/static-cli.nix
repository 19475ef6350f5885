{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsStatic.pkgsCross.arm;
mkDerivation {
  pname = "static-cli";
  version = "3.0";
  buildInputs = [ openssl ];
  nativeBuildInputs = [ go ];
  flags = [ (lib.enableFeature false "cgo") ];
}
