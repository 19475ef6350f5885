{
  lib,
  mkDerivation,
  hostPlatform,
  pkg-config,
  zlib,
  expat,
}:
mkDerivation {
  pname = "cmake";
  version = "3.30.5";
  src = "sha256:ee0fbdfd35fef00d6e1b8793";
  nativeBuildInputs = [ pkg-config ];
  buildInputs = [
    zlib
    expat
  ];
  configureFlags = [
    "--enable-threads"
    "--without-debug"
    "--disable-werror"
  ]
  ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  hook = "cmake";
  size = 21;
}
