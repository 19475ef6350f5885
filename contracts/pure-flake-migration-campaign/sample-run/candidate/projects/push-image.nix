{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "target" "registry.shop.example:5000/snapshots/shop:3f9c1b7e5d2a48c6b0e19f7a3c5d8e2b4a6f0c91"
