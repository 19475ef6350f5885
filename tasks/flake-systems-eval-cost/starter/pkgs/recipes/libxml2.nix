{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  pkg-config,
  xz,
  zlib,
}:
mkDerivation {
  pname = "libxml2";
  version = "2.13.4";
  src = "sha256:0c009fddf2ab6e3f21f4dea7";
  nativeBuildInputs = [ pkg-config ];
  buildInputs = [ xz ];
  propagatedBuildInputs = [ zlib ];
  configureFlags = [
    "--disable-werror"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols"
  ++ lib.optional hostPlatform.isLinux "--with-epoll";
  doCheck = hostPlatform.system == buildPlatform.system;
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 18;
}
