{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  zlib,
  readline,
}:
mkDerivation {
  pname = "sqlite";
  version = "3.46.1";
  src = "sha256:052545f09a90a0b905ee8f05";
  buildInputs = [
    zlib
    readline
  ];
  configureFlags = [
    "--disable-examples"
    "--disable-werror"
    "--enable-threads"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers";
  doCheck = hostPlatform.system == buildPlatform.system;
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 19;
}
