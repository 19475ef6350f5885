{
  pkgs ? import <nixpkgs> { overlays = [ (import <shared/hardened.nix>) ]; },
}:
with pkgs;
mkDerivation {
  pname = "fips-proxy";
  version = "3.11";
  buildInputs = [
    (zstd.overrideAttrs (_: {
      version = "1.4";
    }))
    openssl
    nginx
  ];
}
