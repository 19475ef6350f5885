{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "thumbnails";
  version = "0.5";
  nativeBuildInputs = [
    pkg-config
    nodejs_18
  ];
  buildInputs = [
    (imagemagick.override {
      x11 = false;
      libjpeg = libjpeg-classic;
    })
    libjpeg
  ];
}
