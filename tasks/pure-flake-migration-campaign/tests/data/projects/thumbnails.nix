{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "thumbnails";
  version = "0.5";
  buildInputs = [
    imagemagick
    libjpeg_turbo
  ];
}
