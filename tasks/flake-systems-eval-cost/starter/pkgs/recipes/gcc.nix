{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  mpfr,
  zlib,
}:
mkDerivation {
  pname = "gcc";
  version = "14.2.0";
  src = "sha256:47ca7883ff5a52f1a05885ac";
  buildInputs = [
    mpfr
    zlib
  ];
  configureFlags = [
    "--without-debug"
    "--sysconfdir=/etc"
    "--enable-threads"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isWindows [ "gcc-fix-includes.patch" ];
  size = 111;
}
