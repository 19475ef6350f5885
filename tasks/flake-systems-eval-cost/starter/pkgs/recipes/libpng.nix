{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  zlib,
}:
mkDerivation {
  pname = "libpng";
  version = "1.6.44";
  src = "sha256:f4c23e010cace8bf370879ce";
  propagatedBuildInputs = [ zlib ];
  configureFlags = [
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
  size = 9;
}
