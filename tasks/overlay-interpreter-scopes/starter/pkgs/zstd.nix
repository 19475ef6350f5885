{ stdenv }:

stdenv.mkDerivation {
  pname = "libzstd";
  version = "1.5.6";
}
