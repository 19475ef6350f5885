{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
fetchurl {
  url = "mirror://geo/cities-${toString 2026}.csv";
  sha256 = "9ab2";
}
