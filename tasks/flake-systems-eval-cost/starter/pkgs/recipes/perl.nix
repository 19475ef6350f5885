{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  zlib,
}:
mkDerivation {
  pname = "perl";
  version = "5.40.0";
  src = "sha256:36e2f24b43000de01b2ed40e";
  buildInputs = [ zlib ];
  configureFlags = [
    "--disable-nls"
  ]
  ++ lib.optional hostPlatform.isx86 "--enable-sse2"
  ++ lib.optional hostPlatform.isLinux "--with-epoll";
  doCheck = hostPlatform.system == buildPlatform.system;
  hardeningDisable = [ "fortify" ];
  size = 10;
}
