{
  lib,
  mkDerivation,
  hostPlatform,
  meson,
  pkg-config,
  readline,
  openssl,
}:
mkDerivation {
  pname = "libpq";
  version = "17.0";
  src = "sha256:990e3052d3c0a74a8baf4fff";
  nativeBuildInputs = [
    meson
    pkg-config
  ];
  buildInputs = [ readline ];
  propagatedBuildInputs = [ openssl ];
  configureFlags = [
    "--with-pic"
    "--disable-docs"
    "--disable-examples"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 5;
}
