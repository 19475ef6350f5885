{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
with (pkgs.extend (import ../shared/hardened.nix)).pkgsStatic;
mkDerivation {
  pname = "static-tls";
  version = "0.0";
  buildInputs = [ openssl ];
}
