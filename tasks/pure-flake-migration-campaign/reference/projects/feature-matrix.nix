import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "feature-matrix";
  version = "3.3";
  flags = flatten (mapAttrsToList (name: on: optional on "--with-${name}") features) ++ optional isDarwin "--no-sandbox";
}
)
