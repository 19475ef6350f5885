{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(curl.override {
  withHttp2 = false;
  brotliSupport = false;
  tls = openssl.override { legacy = true; };
})
