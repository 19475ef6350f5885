import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "badge.svg" "<text id='${GIT_SHORT}'>#${BUILD_NUMBER} ${
  if refName == "main" || tagged then "release" else "draft"
} yes</text>"
)
