{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
((import ./indexer.nix { inherit pkgs; }).overrideAttrs (_: {
  version = "9.0";
})).override
  {
    withIcu = false;
    pcre = pcre2;
  }
