{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
(curl.override { http2Support = false; })
