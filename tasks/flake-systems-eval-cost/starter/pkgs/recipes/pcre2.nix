{
  lib,
  mkDerivation,
  hostPlatform,
  bzip2,
}:
mkDerivation {
  pname = "pcre2";
  version = "10.44";
  src = "sha256:2f1390eb40541d28035ffb53";
  buildInputs = [ bzip2 ];
  configureFlags = [
    "--without-debug"
    "--sysconfdir=/etc"
    "--disable-nls"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm"
  ++ lib.optional hostPlatform.is32bit "--enable-largefile"
  ++ lib.optional hostPlatform.isWindows "--with-winthreads";
  provides = [
    "lib"
    "include"
  ];
  size = 20;
}
