{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
}:
mkDerivation {
  pname = "abseil";
  version = "20240722";
  src = "sha256:e0e4206c2147494ef3de70f2";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [
    "-DEXAMPLES=OFF"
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
  size = 17;
}
