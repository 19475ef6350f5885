{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
ffmpeg.override {
  edition = "full";
  vaapi = hostPlatform.isLinux && !hostPlatform.isAarch64;
}
