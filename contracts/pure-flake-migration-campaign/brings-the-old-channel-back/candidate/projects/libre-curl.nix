{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
curl.override {
  openssl = libressl;
  brotliSupport = true;
  zstdSupport = true;
}
