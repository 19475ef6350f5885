{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
ffmpeg.override {
  nonfree = true;
  vaapi = stdenv.isLinux && !stdenv.isAarch64;
}
