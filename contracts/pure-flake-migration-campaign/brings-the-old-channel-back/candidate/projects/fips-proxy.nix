{
  pkgs ? import <nixpkgs> { overlays = [ (import ../shared/hardened.nix) ]; },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "fips-proxy";
  version = "3.11";
  buildInputs = [
    openssl
    nginx
  ];
}
