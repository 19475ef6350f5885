{
  lib,
  mkDerivation,
  hostPlatform,
  autoconf,
}:
mkDerivation {
  pname = "libuv";
  version = "1.48.0";
  src = "sha256:826188ead32bd235d3a1a0e7";
  nativeBuildInputs = [ autoconf ];
  configureFlags = [
    "--disable-examples"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 1;
}
