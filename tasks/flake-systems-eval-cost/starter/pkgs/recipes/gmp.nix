{
  lib,
  mkDerivation,
  hostPlatform,
  m4,
}:
mkDerivation {
  pname = "gmp";
  version = "6.3.0";
  src = "sha256:81862fc9634f806fabf4a07c";
  nativeBuildInputs = [ m4 ];
  configureFlags = [
    "--enable-threads"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isLinux "--with-epoll";
  patches = lib.optionals hostPlatform.isx86 [ "gmp-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
  ];
  size = 18;
}
