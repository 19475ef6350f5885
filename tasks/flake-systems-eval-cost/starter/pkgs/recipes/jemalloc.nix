{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  autoconf,
}:
mkDerivation {
  pname = "jemalloc";
  version = "5.3.0";
  src = "sha256:2a7e5e12c841310cfc815aa0";
  nativeBuildInputs = [ autoconf ];
  configureFlags = [
    "--disable-examples"
    "--sysconfdir=/etc"
    "--without-debug"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  doCheck = hostPlatform.system == buildPlatform.system;
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 21;
}
