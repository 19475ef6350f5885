{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(redis.override {
  tlsSupport = (if ci.stage == "production" then "prod" else "stage") == "prod";
  libressl = openssl;
}).overrideAttrs
  (old: {
    flags = [
      old.flags
      "--no-lua"
    ];
  })
