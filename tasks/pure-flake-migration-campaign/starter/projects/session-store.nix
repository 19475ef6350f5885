{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(redis.override {
  tlsSupport = builtins.getEnv "DEPLOY_ENV" == "prod";
  libressl = openssl;
}).overrideAttrs
  (old: {
    flags = [
      old.flags
      "--no-lua"
    ];
  })
