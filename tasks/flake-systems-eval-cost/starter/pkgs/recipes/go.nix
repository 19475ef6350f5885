{
  lib,
  mkDerivation,
  hostPlatform,
  perl,
}:
mkDerivation {
  pname = "go";
  version = "1.23.3";
  src = "sha256:a8cbd9db8b5a295cd6363a09";
  nativeBuildInputs = [ perl ];
  configureFlags = [
    "--sysconfdir=/etc"
    "--enable-threads"
    "--disable-nls"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  size = 199;
}
