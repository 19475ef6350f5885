{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
}:
mkDerivation {
  pname = "snappy";
  version = "1.2.1";
  src = "sha256:bcf2e66899a036a769d54fcf";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [
    "-DPIC=ON"
  ]
  ++ lib.optional hostPlatform.isx86 "-DSSE2=ON"
  ++ lib.optional hostPlatform.isBigEndian "-DASM=OFF";
  patches = lib.optionals hostPlatform.isx86 [ "snappy-install-paths.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 3;
}
