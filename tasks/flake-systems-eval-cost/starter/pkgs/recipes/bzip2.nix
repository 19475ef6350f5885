{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "bzip2";
  version = "1.0.8";
  src = "sha256:54d08ce628adf9c6f6396ae3";
  configureFlags = [
    "--disable-docs"
    "--enable-threads"
    "--without-debug"
  ]
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  provides = [
    "lib"
    "include"
  ];
  size = 10;
}
