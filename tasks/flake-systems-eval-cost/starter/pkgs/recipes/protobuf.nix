{
  lib,
  mkDerivation,
  hostPlatform,
  cmake,
  zlib,
  abseil,
}:
mkDerivation {
  pname = "protobuf";
  version = "28.3";
  src = "sha256:2b04527a603f852a115b6b47";
  nativeBuildInputs = [ cmake ];
  buildInputs = [ zlib ];
  propagatedBuildInputs = [ abseil ];
  cmakeFlags = [
    "-DNLS=OFF"
  ]
  ++ lib.optional hostPlatform.is32bit "-DLARGEFILE=ON"
  ++ lib.optional hostPlatform.isMusl "-DSYMVERS=OFF"
  ++ lib.optional hostPlatform.isElf "-DVERSIONED_SYMBOLS=ON";
  hook = "protobuf";
  size = 10;
}
