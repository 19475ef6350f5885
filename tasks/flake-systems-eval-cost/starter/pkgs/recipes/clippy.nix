{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  rustc,
  llvm,
}:
mkDerivation {
  pname = "clippy";
  version = "1.82.0";
  src = "sha256:2ed689ca224c274f0aed3f8d";
  nativeBuildInputs = [ rustc ];
  buildInputs = [ llvm ];
  configureFlags = [
    "--disable-nls"
    "--disable-examples"
    "--with-pic"
  ]
  ++ lib.optional hostPlatform.isLinux "--with-epoll"
  ++ lib.optional hostPlatform.isMusl "--disable-symvers"
  ++ lib.optional hostPlatform.isx86 "--enable-sse2";
  doCheck = hostPlatform.system == buildPlatform.system;
  size = 12;
}
