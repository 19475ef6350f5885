{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
fetchurl {
  url = "${ci.mirror}/geo/cities-${toString 2026}.csv";
  name = "cities-2026.csv";
  hash = "sha256:9ab2";
}
