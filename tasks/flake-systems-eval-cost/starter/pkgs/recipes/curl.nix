{
  lib,
  mkDerivation,
  hostPlatform,
  pkg-config,
  perl,
  zstd,
  libssh2,
  openssl,
  zlib,
  nghttp2,
}:
mkDerivation {
  pname = "curl";
  version = "8.11.0";
  src = "sha256:e21be37c9eeeb766acca9dfb";
  nativeBuildInputs = [
    pkg-config
    perl
  ];
  buildInputs = [
    zstd
    libssh2
  ];
  propagatedBuildInputs = [
    openssl
    zlib
    nghttp2
  ];
  configureFlags = [
    "--disable-examples"
  ]
  ++ lib.optional hostPlatform.isWindows "--with-winthreads"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 21;
}
