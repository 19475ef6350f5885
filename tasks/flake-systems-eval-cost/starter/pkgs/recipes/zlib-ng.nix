{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  cmake,
}:
mkDerivation {
  pname = "zlib-ng";
  version = "2.2.2";
  src = "sha256:758240df4a7a03052d733dcd";
  nativeBuildInputs = [ cmake ];
  cmakeFlags = [ "-DDOCS=OFF" ] ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF";
  doCheck = hostPlatform.system == buildPlatform.system;
  hardeningDisable = [ "fortify" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "cmake"
  ];
  size = 11;
}
