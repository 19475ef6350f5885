{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
}:
mkDerivation {
  pname = "m4";
  version = "1.4.19";
  src = "sha256:27ac435a7a97c643656412a9";
  configureFlags = [ "--disable-examples" ] ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isx86 [ "m4-fix-includes.patch" ];
  size = 18;
}
