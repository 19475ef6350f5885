{
  self,
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
writeJSON "release" {
  notes = import ./release-notes.nix { inherit pkgs; };
  time = self.lastModified;
  platforms = lib.unique [
    pkgs.buildPlatform.system
    "x86_64-linux"
  ];
}
