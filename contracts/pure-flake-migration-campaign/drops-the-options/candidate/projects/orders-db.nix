{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
postgresql.override {
  
  icuSupport = true;
}
