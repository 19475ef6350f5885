{
  lib,
  mkDerivation,
  hostPlatform,
  pkg-config,
  python,
  zstd,
  curl,
  openssl,
}:
mkDerivation {
  pname = "rdkafka";
  version = "2.6.0";
  src = "sha256:5d1a868d3cff75734bf2feac";
  nativeBuildInputs = [
    pkg-config
    python
  ];
  buildInputs = [
    zstd
    curl
  ];
  propagatedBuildInputs = [ openssl ];
  configureFlags = [
    "--with-pic"
    "--disable-nls"
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 8;
}
