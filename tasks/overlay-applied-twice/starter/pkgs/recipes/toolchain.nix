{ stdenv, zlib }:

stdenv.mkDerivation {
  pname = "toolchain";
  version = "13.3.0";
  buildInputs = [ zlib ];
}
