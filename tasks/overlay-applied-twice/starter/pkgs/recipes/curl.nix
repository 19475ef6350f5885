{
  stdenv,
  openssl,
  zlib,
}:

stdenv.mkDerivation {
  pname = "curl";
  version = "8.9.1";
  buildInputs = [
    openssl
    zlib
  ];
}
