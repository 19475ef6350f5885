{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "legacy-crm";
  version = "1.5";
  buildInputs = [
    (mysql.override { embedded = true; })
    openssl_1_1
  ];
}
