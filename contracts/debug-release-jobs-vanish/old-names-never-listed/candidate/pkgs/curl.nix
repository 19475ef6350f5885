{
  lib,
  mkPackage,
  openssl,
  zlib,
}:

# QUIC needs the interfaces of OpenSSL 3.2.
assert lib.versionAtLeast openssl.version "3.2";

mkPackage {
  pname = "curl";
  version = "8.9.1";
  buildInputs = [
    openssl
    zlib
  ];
}
