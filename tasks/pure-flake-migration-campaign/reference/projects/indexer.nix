{
  pkgs ? import <nixpkgs> { },
}:
with pkgs;
callPackage (
  {
    mkDerivation,
    icu,
    pcre,
    sqlite,
    withIcu ? true,
  }:
  mkDerivation {
    pname = "indexer";
    version = "0.3";
    buildInputs = [
      pcre
      ] ++ lib.optional withIcu icu;
  }
) { withIcu = !hostPlatform.isDarwin; }
