{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
nginx.override {
  modules = [
    "geoip"
  ]
  ++ lib.optional (ci.features.tracing) "otel"
  ++ lib.optional (ci.stage != "production") "echo";
  withStream = true;
}
