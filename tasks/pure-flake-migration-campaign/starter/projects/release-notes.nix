{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "release-notes";
  version = import <shared/version.nix>;
  nativeBuildInputs = [ git ];
}
