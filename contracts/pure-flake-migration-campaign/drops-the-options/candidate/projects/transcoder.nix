{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
ffmpeg.override {
  
  
}
