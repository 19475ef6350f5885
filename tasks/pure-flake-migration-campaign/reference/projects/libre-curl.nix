{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
curl.override {
  openssl = libressl;
  brotliSupport = true;
  withHttp2 = hostPlatform.isLinux;
}
