{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
}:
mkDerivation {
  pname = "xz";
  version = "5.6.3";
  src = "sha256:c676176a272515cdf74c3816";
  configureFlags = [
    "--disable-werror"
    "--without-debug"
    "--disable-nls"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  doCheck = hostPlatform.system == buildPlatform.system;
  hardeningDisable = [ "pie" ];
  provides = [
    "lib"
    "include"
  ];
  size = 10;
}
