{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  lz4,
}:
mkDerivation {
  pname = "zstd";
  version = "1.5.6";
  src = "sha256:877c606fd5b8c2551f4d4cc5";
  nativeBuildInputs = [ cmake ];
  buildInputs = [ lz4 ];
  cmakeFlags = [
    "-DWERROR=OFF"
    "-DSYSCONFDIR=ON"
  ]
  ++ lib.optional hostPlatform.isBigEndian "-DASM=OFF";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 14;
}
