import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
let
  base = nginx.overrideAttrs (old: {
    flags = old.flags ++ [ "--autoindex" ];
  });
in
(nginx.override { modules = optional (proxy != null) "realip"; }).overrideAttrs (old: {
  patches = [ "mime.patch" ];
})
)
