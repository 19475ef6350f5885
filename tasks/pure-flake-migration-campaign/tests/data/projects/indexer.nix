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
      (if withIcu then icu else null)
    ];
    checkInputs = [ sqlite ];
  }
) { withIcu = !stdenv.isDarwin; }
