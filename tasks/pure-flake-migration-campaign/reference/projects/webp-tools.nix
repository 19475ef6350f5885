{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(libwebp.override { libjpeg-classic = libjpeg; }).overrideAttrs (old: {
  pname = "webp-tools";
  inherit (libwebp) src;
  nativeBuildInputs = [ pkg-config ];
})
