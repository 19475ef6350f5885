{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  pkg-config,
}:
mkDerivation {
  pname = "ncurses";
  version = "6.4";
  src = "sha256:e2e645b0ace6c9377aa84ee9";
  nativeBuildInputs = [ pkg-config ];
  configureFlags = [
    "--with-pic"
    "--disable-nls"
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isLinux "--with-epoll"
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  doCheck = hostPlatform.system == buildPlatform.system;
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 20;
}
