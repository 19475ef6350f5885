{
  lib,
  mkDerivation,
  hostPlatform,
  python,
}:
mkDerivation {
  pname = "cacert";
  version = "3.104";
  src = "sha256:2c0529c0d181cb13322af34a";
  nativeBuildInputs = [ python ];
  configureFlags = [
    "--disable-examples"
  ]
  ++ lib.optional hostPlatform.isWindows "--with-winthreads"
  ++ lib.optional hostPlatform.isLinux "--with-epoll";
  hardeningDisable = [ "pie" ];
  size = 10;
}
