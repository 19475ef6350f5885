{ stdenv }:

stdenv.mkDerivation {
  pname = "autoconf";
  version = "2.72";
}
