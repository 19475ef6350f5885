{
  lib,
  mkDerivation,
  hostPlatform,
  pkg-config,
  bzip2,
  libpng,
}:
mkDerivation {
  pname = "freetype";
  version = "2.13.3";
  src = "sha256:99f366c07a90ed66646d3ec7";
  nativeBuildInputs = [ pkg-config ];
  buildInputs = [ bzip2 ];
  propagatedBuildInputs = [ libpng ];
  configureFlags = [
    "--without-debug"
    "--disable-nls"
    "--enable-threads"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isLinux "--with-epoll"
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  provides = [
    "lib"
    "include"
  ];
  size = 2;
}
