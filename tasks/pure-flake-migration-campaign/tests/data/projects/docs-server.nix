{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  base = nginx.overrideAttrs (old: {
    flags = old.flags ++ [ "--autoindex" ];
  });
in
(base.override {
  withStream = false;
  modules = lib.optional (builtins.getEnv "http_proxy" != "") "realip";
}).overrideAttrs
  (old: {
    patches = old.patches ++ [ "mime.patch" ];
  })
