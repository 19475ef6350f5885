{
  pkgs ? import <nixpkgs> { },
}:
with import ../shared/compat.nix pkgs;
mkDerivation {
  pname = "ledger-service";
  version = "2.0";
  nativeBuildInputs = [ gradle ];
  flags = [ "--release=${lib.majorMinor jdk.version}" ];
}
