{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "legacy-crm";
  version = "1.5";
  buildInputs = [
    mysql
    openssl_1_1
  ];
}
