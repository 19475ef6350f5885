{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(redis.override {
  tlsSupport = builtins.getEnv "DEPLOY_ENV" == "prod";
  libressl = openssl;
}).overrideAttrs
  (old: {
    pname = "session-store";
    flags = [
      old.flags
      "--no-lua"
    ];
  })
