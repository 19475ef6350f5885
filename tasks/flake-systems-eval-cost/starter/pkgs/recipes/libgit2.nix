{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  pkg-config,
  pcre2,
  zlib,
  libssh2,
}:
mkDerivation {
  pname = "libgit2";
  version = "1.8.4";
  src = "sha256:f70e39e6f94a4dfd754c4bc3";
  nativeBuildInputs = [
    cmake
    pkg-config
  ];
  buildInputs = [
    pcre2
    zlib
  ];
  propagatedBuildInputs = [ libssh2 ];
  cmakeFlags = [
    "-DSYSCONFDIR=ON"
    "-DNLS=OFF"
    "-DTHREADS=ON"
  ]
  ++ lib.optional hostPlatform.is32bit "-DLARGEFILE=ON";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 21;
}
