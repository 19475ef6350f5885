{ stdenv, version }:

stdenv.mkDerivation {
  pname = "go";
  inherit version;
}
