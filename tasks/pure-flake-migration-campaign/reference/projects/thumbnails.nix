{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "thumbnails";
  version = "0.5";
  buildInputs = [
    (imagemagick.override { x11 = false; libjpeg = libjpeg-classic; }) libjpeg ];
  nativeBuildInputs = [ pkg-config nodejs_18 ];
}
