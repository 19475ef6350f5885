{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(libwebp.override { libjpeg = libjpeg_turbo; }).overrideAttrs (old: {
  pname = "webp-tools";
  nativeBuildInputs = old.nativeBuildInputs ++ [ pkgconfig ];
})
