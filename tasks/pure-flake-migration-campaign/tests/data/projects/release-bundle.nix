{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "release" {
  notes = import ./release-notes.nix { inherit pkgs; };
  build = {
    number = lib.toInt (builtins.getEnv "BUILD_NUMBER");
    user = builtins.getEnv "USER";
  };
  time = builtins.currentTime;
  platforms = lib.unique [
    builtins.currentSystem
    "x86_64-linux"
  ];
}
