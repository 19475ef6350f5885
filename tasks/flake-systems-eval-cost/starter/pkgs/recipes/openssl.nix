{
  lib,
  mkDerivation,
  hostPlatform,
  perl,
  zlib,
}:
mkDerivation {
  pname = "openssl";
  version = "3.3.2";
  src = "sha256:db0063007c9539a1c23aed93";
  nativeBuildInputs = [ perl ];
  buildInputs = [ zlib ];
  configureFlags = [
    "--disable-examples"
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.isLinux "--with-epoll"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  patches = lib.optionals hostPlatform.isBigEndian [ "openssl-install-paths.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 15;
}
