{
  ci,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
nginx.override {
  modules = [
    "geoip"
  ]
  ++ lib.optional ((if ci.stage == "production" then "prod" else "stage") != "prod") "echo";
  pcre = pcre2;
}
