{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  protobuf,
  c-ares,
  re2,
  openssl,
  zlib,
}:
mkDerivation {
  pname = "grpc";
  version = "1.67.0";
  src = "sha256:ebd5b306de9b7ed9b4da712a";
  nativeBuildInputs = [
    cmake
    protobuf
  ];
  buildInputs = [
    c-ares
    re2
    openssl
  ];
  propagatedBuildInputs = [
    protobuf
    zlib
  ];
  cmakeFlags = [
    "-DWERROR=OFF"
    "-DTHREADS=ON"
    "-DEXAMPLES=OFF"
  ]
  ++ lib.optional hostPlatform.isElf "-DVERSIONED_SYMBOLS=ON";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
    "proto"
  ];
  size = 20;
}
