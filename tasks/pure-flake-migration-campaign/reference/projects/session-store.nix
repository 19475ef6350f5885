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
    pname = "session-store";
    inherit (redis) src;
    flags = old.flags ++ [ "--no-lua" ];
  })
