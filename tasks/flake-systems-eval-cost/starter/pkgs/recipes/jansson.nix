{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
}:
mkDerivation {
  pname = "jansson";
  version = "2.14";
  src = "sha256:e62a42be2de4b0a0fe59eb2f";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [
    "-DDOCS=OFF"
    "-DWERROR=OFF"
    "-DEXAMPLES=OFF"
  ]
  ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 21;
}
