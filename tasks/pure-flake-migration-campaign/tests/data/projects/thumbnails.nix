{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "thumbnails";
  version = "0.5";
  nativeBuildInputs = [
    pkgconfig
    nodejs
  ];
  buildInputs = [
    imagemagick
    libjpeg_turbo
  ];
}
