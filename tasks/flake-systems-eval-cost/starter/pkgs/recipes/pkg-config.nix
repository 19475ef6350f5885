{
  lib,
  mkDerivation,
  hostPlatform,
}:
mkDerivation {
  pname = "pkg-config";
  version = "0.29.2";
  src = "sha256:6d86b88de3a9312ca5be57d9";
  configureFlags = [
    "--without-debug"
  ]
  ++ lib.optional hostPlatform.isDarwin "--disable-rpath"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isWindows "--with-winthreads";
  patches = lib.optionals hostPlatform.isDarwin [ "pkg-config-alignment.patch" ];
  hook = "pkg-config";
  size = 17;
}
