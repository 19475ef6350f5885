{
  lib,
  mkDerivation,
  hostPlatform,
  perl,
  m4,
}:
mkDerivation {
  pname = "autoconf";
  version = "2.72";
  src = "sha256:53341f5b2446913842fdef77";
  buildInputs = [ perl ];
  propagatedBuildInputs = [ m4 ];
  configureFlags = [ "--sysconfdir=/etc" ] ++ lib.optional hostPlatform.isWindows "--with-winthreads";
  hook = "autoconf";
  size = 13;
}
