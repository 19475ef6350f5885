{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  python,
}:
mkDerivation {
  pname = "ninja";
  version = "1.12.1";
  src = "sha256:cd152d1aaf9b1084cd285f3b";
  nativeBuildInputs = [ python ];
  configureFlags = [
    "--sysconfdir=/etc"
    "--with-pic"
  ]
  ++ lib.optional hostPlatform.isLinux "--with-epoll"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  doCheck = hostPlatform.system == buildPlatform.system;
  hardeningDisable = [ "fortify" ];
  size = 21;
}
