{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  ninja,
  bzip2,
  snappy,
  lz4,
  zstd,
}:
mkDerivation {
  pname = "rocksdb";
  version = "9.7.3";
  src = "sha256:b2dff7a7f9bf5bd6a888d4cc";
  nativeBuildInputs = [
    cmake
    ninja
  ];
  buildInputs = [ bzip2 ];
  propagatedBuildInputs = [
    snappy
    lz4
    zstd
  ];
  cmakeFlags = [ "-DSYSCONFDIR=ON" ] ++ lib.optional hostPlatform.isBigEndian "-DASM=OFF";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 3;
}
