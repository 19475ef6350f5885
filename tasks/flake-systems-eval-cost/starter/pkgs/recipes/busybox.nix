{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "busybox";
  version = "1.36.1";
  src = "sha256:2209258946eefe75aa3dfe57";
  configureFlags = [
    "--disable-examples"
    "--disable-nls"
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  size = 1;
}
