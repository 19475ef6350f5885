{
  pkgs ? import <nixpkgs> { },
  ci,
}:
with pkgs;
mkDerivation {
  pname = "release-notes";
  version = import ../shared/version.nix ci;
  nativeBuildInputs = [ (git.override { pcre2 = pcre; }) ];
}
