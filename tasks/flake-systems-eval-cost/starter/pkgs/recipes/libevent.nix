{
  lib,
  mkDerivation,
  hostPlatform,
  autoconf,
  openssl,
}:
mkDerivation {
  pname = "libevent";
  version = "2.1.12";
  src = "sha256:5c1e1f6236907e452515c174";
  nativeBuildInputs = [ autoconf ];
  buildInputs = [ openssl ];
  configureFlags = [ "--sysconfdir=/etc" ] ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  provides = [
    "lib"
    "include"
    "pkgconfig"
    "aclocal"
  ];
  size = 20;
}
