import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "report" (
  concatLines [
    "day ${toString (lastModified / 86400)}"
    "run ${BUILD_NUMBER}
signed yes"
  ]
)
)
