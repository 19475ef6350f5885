{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
mkDerivation {
  pname = "ledger-service";
  version = "2.0";
  buildInputs = [ postgresql ];
  nativeBuildInputs = [ gradle ];
  flags = [ "--release=${lib.majorMinor jdk.version}" ];
}
