{
  lib,
  mkDerivation,
  hostPlatform,
  buildPlatform,
  openssl,
}:
mkDerivation {
  pname = "hiredis";
  version = "1.2.0";
  src = "sha256:056d3084366da34388d5025b";
  buildInputs = [ openssl ];
  configureFlags = [ "--disable-examples" ] ++ lib.optional hostPlatform.isBigEndian "--disable-asm";
  doCheck = hostPlatform.system == buildPlatform.system;
  patches = lib.optionals hostPlatform.isBigEndian [ "hiredis-install-paths.patch" ];
  provides = [
    "lib"
    "include"
  ];
  size = 24;
}
