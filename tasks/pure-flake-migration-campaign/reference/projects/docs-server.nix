{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
let
  base = nginx;
in
(base.override {
  withStream = false;
  modules = lib.optional (ci.proxy != null) "realip";
  pcre2 = pcre;
}).overrideAttrs
  (old: {
    patches = old.patches or [ ] ++ [ "mime.patch" ];
  })
