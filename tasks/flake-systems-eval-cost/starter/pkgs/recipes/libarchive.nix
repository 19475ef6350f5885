{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  autoconf,
  pkg-config,
  xz,
  zstd,
  libxml2,
  openssl,
}:
mkDerivation {
  pname = "libarchive";
  version = "3.7.7";
  src = "sha256:349ae3a218c56efac055bbbe";
  nativeBuildInputs = [
    autoconf
    pkg-config
  ];
  buildInputs = [
    xz
    zstd
    libxml2
    openssl
  ];
  configureFlags = [
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isx86 [ "libarchive-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 20;
}
