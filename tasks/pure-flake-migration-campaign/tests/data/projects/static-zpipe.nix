{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with pkgsStatic;
mkDerivation {
  pname = "static-zpipe";
  version = "1.8";
  buildInputs = [
    zlib
    pcre
    libjpeg
  ];
  nativeBuildInputs = [ buildPackages.cmake ];
}
