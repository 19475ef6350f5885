{
  pkgs ? import <nixpkgs> { },
  ci,
  self,
  system,
}:
with pkgs;
writeJSON "release.json" {
  notes = import ./release-notes.nix { inherit pkgs ci; };
  build = {
    number = ci.run;
    user = "ci";
  };
  time = self.lastModified;
  platforms = lib.unique [
    system
    "x86_64-linux"
  ];
}
