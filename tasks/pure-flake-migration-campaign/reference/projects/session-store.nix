{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
(redis.override {
  withoutTls = ci.stage != "production";
  libressl = openssl.override { legacy = true; };
}).overrideAttrs
  (old: {
    flags = old.flags ++ [ "--no-lua" ];
  })
