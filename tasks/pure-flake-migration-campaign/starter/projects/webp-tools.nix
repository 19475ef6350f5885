{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(libwebp.override { libjpeg = libjpeg_turbo; }).overrideAttrs (old: {
  pname = "webp-tools";
  nativeBuildInputs = old.nativeBuildInputs ++ [ pkgconfig ];
})
