{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
curl.override {
  openssl = libressl;
  brotliSupport = true;
  zstdSupport = true;
}
