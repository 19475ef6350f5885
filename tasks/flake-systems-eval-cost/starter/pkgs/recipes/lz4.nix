{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "lz4";
  version = "1.10.0";
  src = "sha256:353a09cfeaa1b2956c8826ec";
  configureFlags = [
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  patches = lib.optionals hostPlatform.is32bit [ "lz4-no-timestamps.patch" ];
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 19;
}
