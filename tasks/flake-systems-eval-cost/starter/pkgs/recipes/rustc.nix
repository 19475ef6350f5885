{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  python,
  pkg-config,
  llvm,
  openssl,
}:
mkDerivation {
  pname = "rustc";
  version = "1.82.0";
  src = "sha256:0fa13b5886e8b9c6ace8342e";
  nativeBuildInputs = [
    python
    pkg-config
  ];
  buildInputs = [
    llvm
    openssl
  ];
  configureFlags = [ "--with-pic" ] ++ lib.optional hostPlatform.isElf "--enable-versioned-symbols";
  doCheck = hostPlatform.system == buildPlatform.system;
  size = 65;
}
