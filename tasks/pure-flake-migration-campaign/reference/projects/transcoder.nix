{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
ffmpeg.override {
  edition = "full";
  vaapi = !hostPlatform.isAarch64;
}
