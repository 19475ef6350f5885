{
  lib,
  mkDerivation,
  hostPlatform,
  autoconf,
}:
mkDerivation {
  pname = "libsodium";
  version = "1.0.20";
  src = "sha256:82b886d5c108d4be105d1701";
  nativeBuildInputs = [ autoconf ];
  configureFlags = [
    "--disable-nls"
    "--without-debug"
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isWindows "--with-winthreads";
  patches = lib.optionals hostPlatform.isWindows [ "libsodium-install-paths.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 16;
}
