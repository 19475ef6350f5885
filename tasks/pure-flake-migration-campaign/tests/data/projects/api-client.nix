{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(curl.override {
  zlib = zlib.overrideAttrs (_: {
    flags = [ "--ng" ];
  });
  http2Support = false;
})
