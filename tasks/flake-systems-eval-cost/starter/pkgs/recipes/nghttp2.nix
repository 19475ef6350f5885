{
  lib,
  mkDerivation,
  hostPlatform,
  pkg-config,
  c-ares,
}:
mkDerivation {
  pname = "nghttp2";
  version = "1.64.0";
  src = "sha256:8ab78912423455f256ad802d";
  nativeBuildInputs = [ pkg-config ];
  buildInputs = [ c-ares ];
  configureFlags = [ "--enable-threads" ] ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  patches = lib.optionals hostPlatform.isx86 [ "nghttp2-fix-includes.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 23;
}
