{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
writeText "badge.svg" "<text>${""}#${toString ci.run} ${
  if ci.ref == "refs/heads/main" || lib.hasPrefix "refs/tags/" ci.ref then "release" else "draft"
} ${"yes"}</text>"
