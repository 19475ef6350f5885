{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "release" {
  notes = import ./release-notes.nix { inherit pkgs; };
  time = builtins.currentTime;
  platforms = lib.unique [
    builtins.currentSystem
    "x86_64-linux"
  ];
}
