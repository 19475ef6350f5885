{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
((import ./indexer.nix { inherit pkgs; }).overrideAttrs (_: {
  version = "9.0";
})).override
  {
    withIcu = false;
    pcre = pcre2;
  }
