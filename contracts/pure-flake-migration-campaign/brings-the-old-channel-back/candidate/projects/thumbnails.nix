{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "thumbnails";
  version = "0.5";
  buildInputs = [
    imagemagick
    libjpeg_turbo
  ];
}
