{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
fetchurl {
  url = "mirror://geo/cities-${toString 2026}.csv";
  sha256 = "9ab2";
}
