{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  ninja,
  libffi,
  libxml2,
  ncurses,
}:
mkDerivation {
  pname = "llvm";
  version = "18.1.8";
  src = "sha256:017f7b865b1dd1af59c3777d";
  nativeBuildInputs = [
    cmake
    ninja
  ];
  buildInputs = [
    libffi
    libxml2
  ];
  propagatedBuildInputs = [ ncurses ];
  cmakeFlags = [
    "-DTHREADS=ON"
    "-DPIC=ON"
  ]
  ++ lib.optional hostPlatform.is32bit "-DLARGEFILE=ON"
  ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF"
  ++ lib.optional hostPlatform.isWindows "-DWINTHREADS=ON";
  patches = lib.optionals hostPlatform.isLinux [ "llvm-no-timestamps.patch" ];
  hardeningDisable = [ "fortify" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 73;
}
