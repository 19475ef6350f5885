{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
nginx.override {
  modules = [ "geoip" ] ++ lib.optional (builtins.getEnv "DEPLOY_ENV" != "prod") "echo";
  pcre = pcre2;
}
