{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  cmake,
  ninja,
  abseil,
}:
mkDerivation {
  pname = "re2";
  version = "2024.07";
  src = "sha256:475259a6072e60ebfaff16a9";
  nativeBuildInputs = [
    cmake
    ninja
  ];
  propagatedBuildInputs = [ abseil ];
  cmakeFlags = [
    "-DDOCS=OFF"
    "-DTHREADS=ON"
    "-DEXAMPLES=OFF"
  ]
  ++ lib.optional hostPlatform.isBigEndian "-DASM=OFF"
  ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF"
  ++ lib.optional hostPlatform.isWindows "-DWINTHREADS=ON";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isMusl [ "re2-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 16;
}
