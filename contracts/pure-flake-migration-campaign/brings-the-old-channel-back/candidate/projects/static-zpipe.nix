{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with pkgsStatic;
mkDerivation {
  pname = "static-zpipe";
  version = "1.8";
  buildInputs = [ zlib ];
  nativeBuildInputs = [ buildPackages.cmake ];
}
