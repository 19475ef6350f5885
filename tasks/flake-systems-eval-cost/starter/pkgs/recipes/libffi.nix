{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "libffi";
  version = "3.4.6";
  src = "sha256:85e26df5e10ad788c48016c8";
  configureFlags = [ "--disable-nls" ] ++ lib.optional hostPlatform.isDarwin "--disable-rpath";
  provides = [
    "lib"
    "include"
    "pkgconfig"
  ];
  size = 18;
}
