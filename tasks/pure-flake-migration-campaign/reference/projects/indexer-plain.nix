{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
(import ./indexer.nix { inherit pkgs; }).override
  {
    withIcu = false;
    pcre = pcre2;
  }
