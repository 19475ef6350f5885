{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
let
  base = nginx.overrideAttrs (old: {
    flags = old.flags ++ [ "--autoindex" ];
  });
in
(base.override { withStream = false; }).overrideAttrs (old: {
  patches = old.patches ++ [ "mime.patch" ];
})
