{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
nginx.override {
  modules = [
    "geoip"
  ]
  ++ lib.optional (builtins.elem "tracing" (lib.splitString "," (builtins.getEnv "FEATURES"))) "otel"
  ++ lib.optional (builtins.getEnv "DEPLOY_ENV" != "prod") "echo";
  pcre = pcre2;
}
