{ nixpkgs }:
with nixpkgs { overlays = [ (import ../shared/hardened.nix) ]; };
mkDerivation {
  pname = "fips-proxy";
  version = "3.11";
  buildInputs = [
    openssl
    (nginx.override {
      pcre2 = pcre;
      withStream = true;
    })
  ];
}
