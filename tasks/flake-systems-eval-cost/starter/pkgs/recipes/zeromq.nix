{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  pkg-config,
  libsodium,
}:
mkDerivation {
  pname = "zeromq";
  version = "4.3.5";
  src = "sha256:68d90aa1d7874408ed7d0b4c";
  nativeBuildInputs = [
    cmake
    pkg-config
  ];
  propagatedBuildInputs = [ libsodium ];
  cmakeFlags = [
    "-DPIC=ON"
    "-DTHREADS=ON"
  ]
  ++ lib.optional hostPlatform.isx86 "-DSSE2=ON"
  ++ lib.optional hostPlatform.is32bit "-DLARGEFILE=ON"
  ++ lib.optional hostPlatform.isWindows "-DWINTHREADS=ON";
  patches = lib.optionals hostPlatform.isMusl [ "zeromq-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 22;
}
