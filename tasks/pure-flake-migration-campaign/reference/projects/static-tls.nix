{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
with variant {
  static = true;
  overlays = [ (import ../shared/hardened.nix) ];
};
mkDerivation {
  pname = "static-tls";
  version = "0.0";
  buildInputs = [ openssl ];
}
