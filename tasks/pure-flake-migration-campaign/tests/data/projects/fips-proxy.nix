{
  pkgs ? import <nixpkgs> { overlays = [ (import <shared/hardened.nix>) ]; },
}:
with pkgs;
mkDerivation {
  pname = "fips-proxy";
  version = "3.11";
  buildInputs = [
    openssl
    nginx
  ];
}
