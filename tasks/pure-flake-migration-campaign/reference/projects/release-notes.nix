import ../shared/job.nix (
{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "release-notes";
  version = release;
  nativeBuildInputs = [ git ];
}
)
