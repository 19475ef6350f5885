{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  perl,
  m4,
}:
mkDerivation {
  pname = "bison";
  version = "3.8.2";
  src = "sha256:79b7e3ea4b92454d0ea9bc3c";
  nativeBuildInputs = [ perl ];
  propagatedBuildInputs = [ m4 ];
  configureFlags = [
    "--with-pic"
    "--sysconfdir=/etc"
  ]
  ++ lib.optional hostPlatform.is32bit "--enable-largefile";
  doCheck = hostPlatform.system == buildPlatform.system;
  size = 23;
}
