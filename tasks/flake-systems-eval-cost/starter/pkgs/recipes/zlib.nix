{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "zlib";
  version = "1.3.1";
  src = "sha256:a26a25c852175b7a96b98b5f";
  configureFlags = [
    "--with-pic"
    "--enable-threads"
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.isx86 "--enable-sse2"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 19;
}
