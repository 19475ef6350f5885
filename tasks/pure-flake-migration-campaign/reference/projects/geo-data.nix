{
  pkgs ? import <nixpkgs> { },
  ci
}:
with pkgs;
fetchurl rec {
  url = ci.mirror + "/geo/cities-${toString 2026}.csv";
  name = baseNameOf url;
  hash = sha256:9ab2;
}
