{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  pkg-config,
  zlib,
  expat,
  libffi,
}:
mkDerivation {
  pname = "python";
  version = "3.12.7";
  src = "sha256:9c298cc9035b31e4282046a9";
  nativeBuildInputs = [ pkg-config ];
  buildInputs = [
    zlib
    expat
    libffi
  ];
  configureFlags = [
    "--disable-examples"
    "--with-pic"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  doCheck = hostPlatform.system == buildPlatform.system;
  size = 8;
}
