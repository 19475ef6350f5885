{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(libwebp.override { libjpeg = libjpeg_turbo; }).overrideAttrs (old: {
  pname = "webp-tools";
  flags = [ (lib.enableFeature stdenv.isAarch64 "neon") ];
  nativeBuildInputs = old.nativeBuildInputs ++ [ pkgconfig ];
})
