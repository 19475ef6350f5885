{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
curl.override {
  openssl = libressl;
  brotliSupport = true;
  http2Support = !stdenv.isDarwin;
  zstdSupport = true;
}
