{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/channel.nix pkgs;
mkDerivation {
  pname = "ledger-service";
  version = "2.0";
  nativeBuildInputs = [ gradle ];
  flags = [ "--release=170" ];
  buildInputs = [ postgresql ];
}
