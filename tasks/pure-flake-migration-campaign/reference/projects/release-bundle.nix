import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeJSON "release.json" {
  notes = import ./release-notes.nix pkgs;
  time = lastModified;
  build.number = run;
  build.user = "ci";
  platforms = lib.unique [
    system
    "x86_64-linux"
  ];
}
)
