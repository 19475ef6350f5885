{
  lib,
  mkDerivation,
  hostPlatform,
  go,
}:
mkDerivation {
  pname = "staticcheck";
  version = "2024.1";
  src = "sha256:7e8b4965326995e1da75df78";
  nativeBuildInputs = [ go ];
  configureFlags = [
    "--disable-examples"
    "--disable-docs"
  ]
  ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  size = 6;
}
