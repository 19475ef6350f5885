{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(curl.override { http2Support = false; })
