{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
with pkgsStatic.extend (import ../shared/hardened.nix);
mkDerivation {
  pname = "static-tls";
  version = "0.0";
  buildInputs = [ openssl ];
}
