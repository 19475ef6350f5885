{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant { static = true; };
mkDerivation {
  pname = "static-zpipe";
  version = "1.8";
  buildInputs = [
    zlib
    pcre
    libjpeg-classic
  ];
  nativeBuildInputs = [ cmake ];
}
