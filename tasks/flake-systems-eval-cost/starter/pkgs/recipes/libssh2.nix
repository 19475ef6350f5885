{
  lib,
  mkDerivation,
  hostPlatform,
  zlib,
  openssl,
}:
mkDerivation {
  pname = "libssh2";
  version = "1.11.1";
  src = "sha256:406f29f62402ca31644d686a";
  buildInputs = [ zlib ];
  propagatedBuildInputs = [ openssl ];
  configureFlags = [
    "--sysconfdir=/etc"
    "--without-debug"
    "--enable-threads"
  ]
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  patches = lib.optionals hostPlatform.isMusl [ "libssh2-no-timestamps.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 10;
}
