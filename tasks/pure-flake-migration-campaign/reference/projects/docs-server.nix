{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  base = nginx;
in
(base.override {
  withStream = false;
  pcre2 = pcre;
}).overrideAttrs
  (old: {
    patches = old.patches or [ ] ++ [ "mime.patch" ];
  })
