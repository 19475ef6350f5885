{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
}:
mkDerivation {
  pname = "c-ares";
  version = "1.34.2";
  src = "sha256:3aad70915b56a0604b1f9ac5";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [
    "-DDOCS=OFF"
  ]
  ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF"
  ++ lib.optional hostPlatform.isx86 "-DSSE2=ON"
  ++ lib.optional hostPlatform.isElf "-DVERSIONED_SYMBOLS=ON";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 15;
}
