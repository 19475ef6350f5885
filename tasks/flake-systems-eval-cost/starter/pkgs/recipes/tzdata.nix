{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "tzdata";
  version = "2024b";
  src = "sha256:a15e90432b2468baaaf10a6e";
  configureFlags = [
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  hardeningDisable = [ "fortify" ];
  size = 5;
}
