{
  lib,
  config,
  stdenv,
  zlib,
}:

stdenv.mkDerivation {
  pname = "openssl";
  version = "3.3.2";
  buildInputs = [ zlib ];
  configureFlags = lib.optional (config.fips or false) "--enable-fips";
}
