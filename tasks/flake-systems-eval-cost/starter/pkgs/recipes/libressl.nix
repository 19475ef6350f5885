{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
}:
mkDerivation {
  pname = "libressl";
  version = "4.0.0";
  src = "sha256:7a8a9ee9d6210fa3ee0413f8";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [
    "-DEXAMPLES=OFF"
    "-DWERROR=OFF"
  ]
  ++ lib.optional hostPlatform.isWindows "-DWINTHREADS=ON";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 23;
}
