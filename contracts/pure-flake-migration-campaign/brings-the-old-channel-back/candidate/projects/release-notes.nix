{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "release-notes";
  version = import ../shared/version.nix;
  nativeBuildInputs = [ git ];
}
