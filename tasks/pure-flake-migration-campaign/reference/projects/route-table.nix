import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
writeText "routes" (
  toString (map (part: "[${part}]") (lib.splitString "/" "api/${optionalString (!tagged) "${refName}/"}v1"))
)
)
