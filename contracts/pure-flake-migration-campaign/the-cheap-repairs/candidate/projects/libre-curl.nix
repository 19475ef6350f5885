{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
curl.override {
  tls = libressl;
  brotliSupport = true;
  withHttp2 = !hostPlatform.isDarwin;
}
