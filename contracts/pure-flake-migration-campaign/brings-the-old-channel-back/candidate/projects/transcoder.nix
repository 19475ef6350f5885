{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
ffmpeg.override {
  nonfree = true;
  vaapi = stdenv.isLinux;
}
