{
  lib,
  mkDerivation,
  hostPlatform,
  gmp,
}:
mkDerivation {
  pname = "mpfr";
  version = "4.2.1";
  src = "sha256:d9196ada4fcfa583e1df8af9";
  propagatedBuildInputs = [ gmp ];
  configureFlags = [
    "--with-pic"
    "--without-debug"
    "--disable-werror"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 10;
}
