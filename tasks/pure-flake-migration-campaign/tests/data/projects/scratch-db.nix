{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
sqlite.override { fts = false; }
